# Writes sql/*.sql, in order, as the items of a C array of strings.
file(GLOB MIGRATIONS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sql/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${MIGRATIONS})

set(items "")
foreach(migration ${MIGRATIONS})
  file(READ ${migration} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters ${hex})
  string(APPEND items "(const char[]){${characters} 0},\n")
endforeach()
file(GENERATE OUTPUT ${GENERATED}/store/migrations.inc CONTENT "${items}")
