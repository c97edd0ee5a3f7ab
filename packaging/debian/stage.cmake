# CPack runs this on the installed files, to add what Debian asks of a package.
set(root "${CPACK_TEMPORARY_DIRECTORY}")
set(changelog "${root}/usr/share/doc/tilehold/changelog")

file(COPY "${root}/usr/share/tilehold/tilehold.ini" DESTINATION "${root}/etc/tilehold")
configure_file("${CMAKE_CURRENT_LIST_DIR}/../../CHANGELOG.md" "${changelog}" COPYONLY NO_SOURCE_PERMISSIONS)
execute_process(COMMAND gzip -9n "${changelog}" "${root}/usr/share/man/man1/tilehold.1" COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask was.
execute_process(COMMAND chmod -R u=rwX,go=rX "${root}" COMMAND_ERROR_IS_FATAL ANY)
