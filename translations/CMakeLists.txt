set(languages de es)

# Not qt_add_translations(): its lupdate target would disagree with scripts/update-translations.
foreach(language IN LISTS languages)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/mazewright_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/mazewright_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue}
        DEPENDS ${source}
        VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

add_custom_target(catalogues DEPENDS ${catalogues})
add_dependencies(mazewright_gui catalogues)
qt_add_resources(mazewright_gui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
