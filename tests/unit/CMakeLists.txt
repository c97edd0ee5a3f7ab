# Each FOLDER/NAME_test.c becomes the program unit/FOLDER_NAME_test. Other .c files are shared.
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

file(GLOB_RECURSE SUPPORT CONFIGURE_DEPENDS *.c)
set(TESTS ${SUPPORT})
list(FILTER SUPPORT EXCLUDE REGEX "_test\\.c$")
list(FILTER TESTS INCLUDE REGEX "_test\\.c$")

add_library(test_support STATIC ${SUPPORT})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC server PkgConfig::CHECK)

foreach(source ${TESTS})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX REPLACE "\\.c$" "" name ${name})
  string(REPLACE "/" "_" name ${name})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
endforeach()
