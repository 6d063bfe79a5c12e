mazewright_room(bookpanels MOC
    SOURCES
        bookpanel.cpp
        checklist.cpp
        layoutpanel.cpp
        pagegrid.cpp
        pageoverview.cpp
        pagepreview.cpp
        preflightpanel.cpp
        presetmenu.cpp
        sectionspanel.cpp
    USES analysis base book documents formats forms generators outline prompts qtbase
)
