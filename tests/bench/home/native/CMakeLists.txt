add_executable(home_load EXCLUDE_FROM_ALL main.c errands.c)
target_link_libraries(home_load PRIVATE server)
set_target_properties(home_load PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
