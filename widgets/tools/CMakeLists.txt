mazewright_room(tools MOC
    SOURCES
        cellmenu.cpp
        costtool.cpp
        crossingtool.cpp
        endsedit.cpp
        endstool.cpp
        erasertool.cpp
        flowtool.cpp
        keycursor.cpp
        linetool.cpp
        outlinetools.cpp
        pentool.cpp
        playtool.cpp
        rectangletool.cpp
        roomtool.cpp
        ruletool.cpp
        selecttools.cpp
        solutiontool.cpp
        spantool.cpp
        tool.cpp
        toolbox.cpp
        toolcatalogue.cpp
        toolstrip.cpp
        toolwork.h
    USES base canvas design documents forms grid playback prompts qtbase reshape rules workbench
)
