# Generates C from server/protocol/*.proto, and lists it in PROTOCOL_SOURCES.
find_program(PROTOC_C protoc-c REQUIRED)
file(GLOB PROTOS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/protocol/*.proto)
file(MAKE_DIRECTORY ${GENERATED}/protocol)

foreach(proto ${PROTOS})
  get_filename_component(name ${proto} NAME_WE)
  list(APPEND PROTOCOL_SOURCES ${GENERATED}/protocol/${name}.pb-c.c ${GENERATED}/protocol/${name}.pb-c.h)
endforeach()

add_custom_command(
  OUTPUT ${PROTOCOL_SOURCES}
  COMMAND ${PROTOC_C} --proto_path=${PROJECT_SOURCE_DIR}/server/protocol --c_out=${GENERATED}/protocol ${PROTOS}
  DEPENDS ${PROTOS}
  COMMENT "Generating the protocol")
set_source_files_properties(${PROTOCOL_SOURCES} PROPERTIES COMPILE_OPTIONS -w)

# Nodes mix only if their definitions are the same, comments and layout aside.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROTOS})
set(definitions "")
foreach(proto ${PROTOS})
  file(READ ${proto} text)
  string(REGEX REPLACE "//[^\n]*|[ \r\n]" "" text "${text}")
  string(APPEND definitions "${text}")
endforeach()
string(SHA256 digest "${definitions}")
string(SUBSTRING ${digest} 0 12 PROTOCOL_DIGEST)
set_source_files_properties(server/cluster/holder.c PROPERTIES
  COMPILE_DEFINITIONS PROTOCOL_DIGEST="${PROTOCOL_DIGEST}")
