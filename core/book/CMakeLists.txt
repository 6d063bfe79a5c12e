mazewright_room(book
    SOURCES
        book.cpp
        bookexport.cpp
        bookfile.cpp
        bookoutlines.cpp
        contents.cpp
        cover.cpp
        drawbookpage.cpp
        entryplan.cpp
        fillsection.cpp
        ownpages.cpp
        pageframe.cpp
        pagelayout.cpp
        pagination.cpp
        preflight.cpp
        presets.cpp
        printrules.cpp
    USES analysis base drawing fitting formats generators grid making maze outline page print puzzle
         qtbase rules
        puzzle qtbase
)
