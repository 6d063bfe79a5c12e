mazewright_widget_layer(controls
    SOURCES
        appicon.cpp
        controls.cpp
        grideditor.cpp
        lanecaption.cpp
        optionsform.cpp
        playbackbar.cpp
        solvereditor.cpp
    USES Mazewright::document Qt6::Widgets
)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mazewright_controls icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
