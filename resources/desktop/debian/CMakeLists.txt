# The Debian package, which scripts/package builds.

# Qt loads its plugins at run time, so dpkg-shlibdeps cannot see them, and the packages that hold
# them differ from one release to the next.
set(depends fonts-dejavu-core)
set(plugins iconengines/libqsvgicon imageformats/libqgif imageformats/libqjpeg
            imageformats/libqwebp platforms/libqoffscreen platforms/libqxcb)
list(TRANSFORM plugins REPLACE ".+" "*/qt6/plugins/\\0.so")
execute_process(COMMAND ${DPKG_QUERY} --search ${plugins} OUTPUT_VARIABLE owners ERROR_QUIET)
string(REGEX REPLACE ":[^\n]*\n" ";" owners "${owners}")
message(VERBOSE "Qt's plugins come with ${owners}")
list(APPEND depends ${owners})
# These it does see, as libraries.
list(FILTER depends EXCLUDE REGEX "^libqt6(gui|svg)6")
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_PACKAGE_CONTACT "The Mazewright authors <maintainers@mazewright.example>"
    CACHE STRING "The maintainer of the Debian package")
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "draw, generate, solve and print mazes")
set(CPACK_PACKAGE_DESCRIPTION
"Mazewright is a maze editor. Draw mazes with the mouse, watch them being
generated and solved, race solvers side by side, and print anything from one
puzzle to a finished book. A command line does the same work in scripts.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cups-client, fonts-sil-andika, fonts-symbola, qt6-translations-l10n, qt6-wayland")
include(CPack)
