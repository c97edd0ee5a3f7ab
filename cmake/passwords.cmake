# Writes the commonest passwords, which come from an npm package, as the items of a C array.
find_program(NODE node REQUIRED)
set(script ${PROJECT_SOURCE_DIR}/scripts/common-passwords.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script} ${PROJECT_SOURCE_DIR}/package-lock.json)

execute_process(COMMAND ${NODE} ${script} OUTPUT_VARIABLE items RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Cannot list the common passwords. Run `npm ci`, or build with scripts/build.")
endif()
file(GENERATE OUTPUT ${GENERATED}/api/common_passwords.inc CONTENT "${items}")
