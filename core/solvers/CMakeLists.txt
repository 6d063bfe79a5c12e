mazewright_room(solvers
    SOURCES
        astar.cpp
        bestfirst.h
        bestways.h
        bidirectionalastar.cpp
        bidirectionalbfs.cpp
        breadthfirst.cpp
        cellqueue.cpp
        deadendfill.cpp
        depthfirst.cpp
        dijkstra.cpp
        dstarlite.cpp
        estimate.cpp
        explorer.cpp
        frontier.h
        greedy.cpp
        idastar.cpp
        jumppoint.cpp
        jumprules.h
        landmarks.h
        linescanner.cpp
        micromouse.cpp
        pledge.cpp
        program.cpp
        randommouse.cpp
        ruleestimate.cpp
        rulesearch.cpp
        searcher.h
        solution.cpp
        solver.cpp
        solvercatalogue.cpp
        solverrun.cpp
        speedrun.cpp
        survey.cpp
        tablestore.h
        thetastar.cpp
        trace.cpp
        tremaux.cpp
        walker.h
        wallfollower.cpp
    USES base grid maze mouse run
)

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes a batched source for a header, and objects to local types in its coroutine frames.
    target_compile_options(mazewright_solvers PRIVATE -Wno-subobject-linkage)
endif()
