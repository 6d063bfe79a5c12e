mazewright_room(forms MOC
    SOURCES
        actions.cpp
        appicon.cpp
        colourbutton.cpp
        controls.cpp
        dialoglayout.cpp
        grideditor.cpp
        inplaceeditor.cpp
        lookeditor.cpp
        modelfields.cpp
        optionsform.cpp
        outlinechooser.cpp
        ownpicture.cpp
        paperchooser.cpp
        picturebutton.cpp
        picturechooser.cpp
        questionsdialog.cpp
        recipeeditor.cpp
        ruleplaneditor.cpp
        shapelist.cpp
        sheetpreview.cpp
        solvereditor.cpp
        solverlist.cpp
        themelist.cpp
        thumbnaillist.cpp
        tilefields.cpp
    USES analysis base drawing formats generators grid making outline page playback print programs
        prompts puzzle qtbase rules run solvers
    LIBRARIES Qt6::Widgets
)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mazewright_forms icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
