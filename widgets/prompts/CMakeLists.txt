mazewright_room(prompts MOC
    SOURCES
        filedialogs.cpp
        longwork.cpp
        messages.cpp
    USES base documents formats qtbase
    LIBRARIES Qt6::Widgets
)
