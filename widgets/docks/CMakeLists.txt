mazewright_widget_layer(docks
    SOURCES
        comparisonarea.cpp
        comparisonpicture.cpp
        filepanel.cpp
        frontierchart.cpp
        generatorpanel.cpp
        gridpanel.cpp
        resultspanel.cpp
        solverpanel.cpp
        statisticspanel.cpp
    USES Mazewright::dialogs Mazewright::tools
)
