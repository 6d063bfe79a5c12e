mazewright_room(bookpanels MOC
    SOURCES
        bookpanel.cpp
        checklist.cpp
        layoutpanel.cpp
        pagepreview.cpp
        preflightpanel.cpp
        sectionspanel.cpp
    USES analysis base book documents drawing forms outline prompts qtbase
)
