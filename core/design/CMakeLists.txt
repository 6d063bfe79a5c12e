mazewright_layer(design
    SOURCES
        clip.cpp
        constrainedrun.cpp
        constraints.cpp
        decoys.cpp
        drawnpath.cpp
        pathsteps.cpp
        picturepath.cpp
        problems.cpp
        reach.cpp
        repair.cpp
        selecting.cpp
        trail.cpp
    USES Mazewright::analysis Mazewright::generators
)
