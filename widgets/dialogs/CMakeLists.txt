mazewright_widget_layer(dialogs
    SOURCES
        dialoglayout.cpp
        exportdialog.cpp
        filedialogs.cpp
        longwork.cpp
        lookeditor.cpp
        messages.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        printing.cpp
        sheetpreview.cpp
        solverdialogs.cpp
        solverlist.cpp
        surveydialog.cpp
    USES Mazewright::controls Qt6::PrintSupport
)
