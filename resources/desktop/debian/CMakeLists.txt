# The Debian package, which scripts/package builds.

# Qt loads its plugins at run time, so dpkg-shlibdeps cannot see them, and the packages that hold
# them differ from one release to the next.
set(depends fonts-dejavu-core)
foreach(plugin QGif QJpeg QOffscreenIntegration QSvgIcon QXcbIntegration)
    if(TARGET Qt6::${plugin}Plugin)
        get_target_property(file Qt6::${plugin}Plugin LOCATION)
        execute_process(COMMAND ${DPKG_QUERY} --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
        string(REGEX MATCH "^[^:]+" package "${owner}")
        list(APPEND depends ${package})
    endif()
endforeach()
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
