# What `cmake --install` puts under the prefix. Only the unit names the prefix, so the rest can be moved.
set(REFERENCE ${PROJECT_BINARY_DIR}/reference)
set(DOC_FOLDER share/doc/tilehold)

# The tests' builds share one client, which scripts/test builds once.
if(NOT BUILD_TESTING)
  add_custom_target(client ALL
    COMMAND ${NODE} --no-warnings scripts/build-web.js
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Building the client")
  add_dependencies(client tilehold) # in turn, for a small server's memory
endif()

add_custom_command(
  OUTPUT ${REFERENCE}/tilehold.ini ${REFERENCE}/tilehold.1
  COMMAND ${NODE} scripts/build-reference.js $<TARGET_FILE:tilehold> ${REFERENCE}
  DEPENDS tilehold scripts/build-reference.js packaging/tilehold.ini.in packaging/tilehold.1.in
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Writing the config file and the man page")
add_custom_target(reference ALL DEPENDS ${REFERENCE}/tilehold.ini ${REFERENCE}/tilehold.1)

install(TARGETS tilehold DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/tilehold/pack)
install(DIRECTORY examples/starter examples/night_hall DESTINATION share/tilehold)
install(DIRECTORY build/web DESTINATION share/tilehold)
install(FILES ${REFERENCE}/tilehold.1 DESTINATION share/man/man1)
install(FILES ${REFERENCE}/tilehold.ini DESTINATION share/tilehold)
install(DIRECTORY docs/ DESTINATION ${DOC_FOLDER})
install(DIRECTORY packaging/proxy/ packaging/cluster DESTINATION ${DOC_FOLDER}/examples)

# `cmake --install --prefix` chooses the prefix late, so the unit is written then.
install(CODE "set(unit_template [[${PROJECT_SOURCE_DIR}/packaging/tilehold.service.in]])")
install(CODE [[
  get_filename_component(PREFIX "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
  set(unit "${PREFIX}/lib/systemd/system/tilehold.service")
  message(STATUS "Installing: $ENV{DESTDIR}${unit}")
  configure_file("${unit_template}" "$ENV{DESTDIR}${unit}" @ONLY NO_SOURCE_PERMISSIONS)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${unit}")
]])
