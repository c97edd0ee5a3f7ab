# Each NAME_fuzzer.c becomes the program bin/NAME_fuzzer, which only scripts/fuzz builds.
# Only the server's own branches count as progress.
add_compile_options($<$<C_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")
link_libraries(server)

function(add_fuzzer name)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.c ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name}_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

add_library(grafts OBJECT EXCLUDE_FROM_ALL grafts.c)
add_library(overlay OBJECT EXCLUDE_FROM_ALL overlay.c)
target_link_options(overlay INTERFACE LINKER:--wrap=open)

file(GLOB_RECURSE SIMULATION CONFIGURE_DEPENDS ../simulation/*.c)
list(FILTER SIMULATION EXCLUDE REGEX "/main\\.c$")
add_library(small_simulation OBJECT EXCLUDE_FROM_ALL ${SIMULATION})
target_include_directories(small_simulation PUBLIC ../simulation)
target_compile_definitions(small_simulation PUBLIC CAST=6)
set_target_properties(small_simulation PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # or it is linted twice

add_fuzzer(commands script.c)
target_link_libraries(commands_fuzzer PRIVATE small_simulation)

add_fuzzer(api site.c)
target_link_libraries(api_fuzzer PRIVATE grafts)
target_link_options(api_fuzzer PRIVATE LINKER:--wrap=crypto_pwhash_argon2id_str)

add_fuzzer(map)
target_link_libraries(map_fuzzer PRIVATE grafts overlay)

add_fuzzer(pack)
target_link_libraries(pack_fuzzer PRIVATE grafts overlay)

add_fuzzer(sheet)

add_fuzzer(crossings)
foreach(mocked wire_listen wire_subject wire_piece_max wire_send natsMsg_GetData natsMsg_GetDataLength)
  target_link_options(crossings_fuzzer PRIVATE LINKER:--wrap=${mocked})
endforeach()
