mazewright_widget_layer(designwidgets
    SOURCES
        designpanel.cpp
        hiddenpicturedialog.cpp
        problemspanel.cpp
    USES Mazewright::canvas Mazewright::dialogs
)
