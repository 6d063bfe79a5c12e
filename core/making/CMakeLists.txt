mazewright_room(making
    SOURCES
        fittingcache.cpp
        gridplan.cpp
        mazerequest.cpp
        ruledrequest.cpp
    USES analysis base design fitting generators grid levels maze outline puzzle qtbase reshape
         rules
)
