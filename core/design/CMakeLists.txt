mazewright_room(design
    SOURCES
        clip.cpp
        constrainedrun.cpp
        constraints.cpp
        decoys.cpp
        drawnpath.cpp
        pathsteps.cpp
        picturepath.cpp
        problems.cpp
        repair.cpp
        selecting.cpp
        sketch.cpp
        trail.cpp
        treesearch.cpp
    USES analysis base generators grid maze reshape
)
