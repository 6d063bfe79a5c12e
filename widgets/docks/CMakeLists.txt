mazewright_widget_layer(docks
    SOURCES
        algorithmpanel.cpp
        codepanel.cpp
        comparisonarea.cpp
        comparisonpicture.cpp
        filepanel.cpp
        frontierchart.cpp
        generatorpanel.cpp
        gridpanel.cpp
        lookpanel.cpp
        resultspanel.cpp
        solverpanel.cpp
        statisticspanel.cpp
        tilepicture.cpp
    USES Mazewright::dialogs Mazewright::tools
)
