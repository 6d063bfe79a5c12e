mazewright_room(forms MOC
    SOURCES
        actions.cpp
        appicon.cpp
        controls.cpp
        dialoglayout.cpp
        grideditor.cpp
        lookeditor.cpp
        optionsform.cpp
        outlinechooser.cpp
        picturebutton.cpp
        picturechooser.cpp
        recipeeditor.cpp
        shapelist.cpp
        sheetpreview.cpp
        solvereditor.cpp
        solverlist.cpp
        tilefields.cpp
    USES analysis base drawing formats generators grid outline playback print prompts puzzle
        qtbase run solvers
    LIBRARIES Qt6::Widgets
)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mazewright_forms icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
