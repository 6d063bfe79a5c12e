mazewright_widget_layer(dialogs
    SOURCES
        exportdialog.cpp
        feedback.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        sheetpreview.cpp
        solverdialogs.cpp
        solverlist.cpp
        surveydialog.cpp
    USES Mazewright::controls
)
