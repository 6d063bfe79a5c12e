mazewright_widget_layer(tools
    SOURCES
        toolcatalogue.cpp # First, so that in a unity batch it declares the tools before they are defined.
        cellmenu.cpp
        costtool.cpp
        crossingtool.cpp
        endstool.cpp
        erasertool.cpp
        keycursor.cpp
        linetool.cpp
        outlinetools.cpp
        pentool.cpp
        playtool.cpp
        rectangletool.cpp
        selecttools.cpp
        solutiontool.cpp
        spantool.cpp
        tool.cpp
        toolbox.cpp
    USES Mazewright::canvas Mazewright::controls
)
