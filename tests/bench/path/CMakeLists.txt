add_executable(path_bench EXCLUDE_FROM_ALL main.c finders.c)
target_link_libraries(path_bench PRIVATE server tcod)
set_target_properties(path_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
