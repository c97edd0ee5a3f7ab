# The one library serves every kind of build, so it has no sanitizer of its own.
add_library(faulty_disk MODULE faulty_disk.c)
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)
set_target_properties(faulty_disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT BUILD_TESTING)
  set_target_properties(faulty_disk PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
