mazewright_room(book
    SOURCES
        book.cpp
        bookexport.cpp
        bookfile.cpp
        bookoutlines.cpp
        drawpage.cpp
        entryplan.cpp
        fillsection.cpp
        pagelayout.cpp
        pagination.cpp
        preflight.cpp
        presets.cpp
        printrules.cpp
        typesetting.cpp
    USES analysis base drawing fitting formats generators grid making maze outline print puzzle
        qtbase
)
