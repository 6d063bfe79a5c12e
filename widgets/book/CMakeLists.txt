mazewright_widget_layer(bookwidgets
    SOURCES
        bookpanel.cpp
        checklist.cpp
        layoutpanel.cpp
        pagepreview.cpp
        preflightpanel.cpp
        sectionspanel.cpp
    USES Mazewright::dialogs
)
