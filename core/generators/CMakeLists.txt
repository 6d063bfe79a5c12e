mazewright_room(generators
    SOURCES
        activecells.h
        aldousbroder.cpp
        backtracker.cpp
        binarytree.cpp
        blockprojection.cpp
        braid.cpp
        carver.cpp
        caves.cpp
        craftaims.cpp
        crafted.cpp
        craftsurvey.cpp
        division.cpp
        eller.cpp
        flowfield.cpp
        generator.cpp
        generatorcatalogue.cpp
        generatorrun.cpp
        growingforest.cpp
        growingtree.cpp
        huntandkill.cpp
        kruskal.cpp
        northwesteast.cpp
        originshift.cpp
        packedwall.h
        prim.cpp
        primfrontier.cpp
        recipe.h
        regions.cpp
        rooms.cpp
        shuffledwalls.h
        sidewinder.cpp
        stages.h
        swaptree.cpp
        texture.cpp
        wallsbyweight.h
        weave.cpp
        wilson.cpp
    USES base grid maze reshape rules run
)

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes a batched source for a header, and objects to local types in its coroutine frames.
    target_compile_options(mazewright_generators PRIVATE -Wno-subobject-linkage)
endif()
