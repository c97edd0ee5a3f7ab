# The .deb, which scripts/package builds.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "Tilehold <tilehold@localhost>") # scripts/package puts the builder's DEBEMAIL here
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tile-based multiplayer RPG for the browser")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "One daemon serves the game, its client and a panel for staff, and saves to\none SQLite file. For TLS, put Caddy or nginx in front.")
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)

# Staged with DESTDIR, so that the unit names /usr and not the staging folder.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian/stage.cmake)

# dpkg-shlibdeps finds what is linked. libwebsockets loads its libuv plug-in, and libcurl the certificates.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates, init-system-helpers (>= 1.52), libwebsockets-evlib-uv")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx, nats-server, sqlite3")

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/packaging/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
