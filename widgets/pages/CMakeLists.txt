mazewright_room(pages MOC
    SOURCES
        itempanel.cpp
        pageactions.cpp
        pageeditor.cpp
        pageview.cpp
        sheetpanel.cpp
        sheetview.cpp
    USES base documents drawing formats forms page print prompts qtbase
)
