# What makes the programs at home on a freedesktop.org system.

set(man_pages ${CMAKE_CURRENT_BINARY_DIR}/mazewright.1 ${CMAKE_CURRENT_BINARY_DIR}/mazewright-cli.1)
add_custom_command(OUTPUT ${man_pages}
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:mazewright-cli> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/manpages.cmake
    DEPENDS mazewright-cli manpages.cmake mazewright.1.in mazewright-cli.1.in
    VERBATIM)
add_custom_target(man-pages ALL DEPENDS ${man_pages})

install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES mazewright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES mazewright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES local.mazewright.editor.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/mazewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES mazewright-cli.bash RENAME mazewright-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
    add_subdirectory(debian)
endif()
