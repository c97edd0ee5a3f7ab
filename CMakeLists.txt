cmake_minimum_required(VERSION 3.22)
project(tilehold VERSION 0.1.0 LANGUAGES C)

set(SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(LOW_MEMORY "Leave out link-time optimisation, to fit a small server" OFF)
option(BUILD_TESTING "Build the unit tests, and make warnings errors" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions stay on: a crash loses nothing, whereas running on after our own mistake might.
set(CMAKE_C_FLAGS_RELEASE "-O2 -ftree-vectorize -g -D_FORTIFY_SOURCE=2 -fstack-protector-strong")
set(CMAKE_C_FLAGS_DEBUG "-Og -g")
if(NOT LOW_MEMORY)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
  add_link_options($<$<C_COMPILER_ID:GNU>:-flto-partition=one>) # or GCC wants make, to split the work
endif()
add_link_options(LINKER:-z,relro,-z,now)

add_compile_definitions(_GNU_SOURCE TILEHOLD_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes)
if(BUILD_TESTING)
  add_compile_options(-Werror)
endif()
if(SANITIZE)
  add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
  icu-i18n inih jansson libcrypto libcurl libmicrohttpd libnats liboath libpng libprotobuf-c
  libsodium libssl libsystemd libuv libwebsockets libxml-2.0 libzip libzstd lua5.4 sqlite3 zlib)

set(GENERATED ${PROJECT_BINARY_DIR}/generated)
include(cmake/protocol.cmake)
include(cmake/migrations.cmake)
include(cmake/passwords.cmake)

file(GLOB_RECURSE SERVER_SOURCES CONFIGURE_DEPENDS server/*.c)
list(FILTER SERVER_SOURCES EXCLUDE REGEX "/cli/main\\.c$")
add_library(server STATIC ${SERVER_SOURCES} ${PROTOCOL_SOURCES})
target_include_directories(server PUBLIC server)
target_include_directories(server SYSTEM PUBLIC ${GENERATED} ${GENERATED}/protocol)
target_link_libraries(server PUBLIC PkgConfig::LIBRARIES Threads::Threads m)

add_executable(tilehold server/cli/main.c)
target_link_libraries(tilehold PRIVATE server)
set_target_properties(tilehold PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)

# The daemon finds its pack and client at ../share/tilehold from its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tilehold)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/tilehold/pack SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples/starter ${PROJECT_BINARY_DIR}/share/tilehold/starter SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/web ${PROJECT_BINARY_DIR}/share/tilehold/web SYMBOLIC)

include(cmake/install.cmake)
include(cmake/package.cmake)

add_subdirectory(tests/bench/home/native)
add_subdirectory(tests/bench/movement/native)
add_subdirectory(tests/bench/path)
add_subdirectory(tests/crash)
if(BUILD_TESTING)
  add_subdirectory(tests/unit)
  add_subdirectory(tests/simulation)
  add_subdirectory(tests/playthrough)
  add_subdirectory(tests/fuzz)
endif()
