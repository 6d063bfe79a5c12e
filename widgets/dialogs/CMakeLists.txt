mazewright_widget_layer(dialogs
    SOURCES
        exportdialog.cpp
        feedback.cpp
        lookeditor.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        printing.cpp
        sheetpreview.cpp
        solverdialogs.cpp
        solverlist.cpp
        surveydialog.cpp
    USES Mazewright::controls Qt6::PrintSupport
)
