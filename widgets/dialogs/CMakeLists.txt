mazewright_widget_layer(dialogs
    SOURCES
        dialoglayout.cpp
        exportdialog.cpp
        filedialogs.cpp
        importdialog.cpp
        importing.cpp
        longwork.cpp
        lookeditor.cpp
        manualwindow.cpp
        messages.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        picturechooser.cpp
        printing.cpp
        recoverydialog.cpp
        sheetpreview.cpp
        shortcutsdialog.cpp
        solverdialogs.cpp
        solverlist.cpp
        surveydialog.cpp
        tilefields.cpp
    USES Mazewright::controls Qt6::PrintSupport
)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(mazewright_dialogs manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
