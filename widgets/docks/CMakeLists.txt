mazewright_room(docks MOC
    SOURCES
        algorithmpanel.cpp
        codepanel.cpp
        comparisonarea.cpp
        designpanel.cpp
        filepanel.cpp
        generatorpanel.cpp
        gridpanel.cpp
        lookpanel.cpp
        problemspanel.cpp
        resultspanel.cpp
        rulespanel.cpp
        runcounters.cpp
        solverpanel.cpp
        statisticspanel.cpp
        tilepicture.cpp
    USES base canvas design dialogs documents drawing formats forms making page playback print
         prompts qtbase rules runviews tools workbench
)
