mazewright_layer(book
    SOURCES
        book.cpp
        drawpage.cpp
        fillsection.cpp
        pagelayout.cpp
        pagination.cpp
        parallel.cpp
        preflight.cpp
        presets.cpp
        printrules.cpp
        typesetting.cpp
    USES Mazewright::levels Mazewright::outline Mazewright::print Qt6::Concurrent
)
