mazewright_widget_layer(tools
    SOURCES
        cellmenu.cpp
        costtool.cpp
        crossingtool.cpp
        endstool.cpp
        erasertool.cpp
        linetool.cpp
        outlinetools.cpp
        pentool.cpp
        rectangletool.cpp
        spantool.cpp
        tool.cpp
        toolbox.cpp
        toolcatalogue.cpp
    USES Mazewright::canvas Mazewright::controls
)
