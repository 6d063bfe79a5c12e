# Standard C++, no Qt.
add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(maze)
add_subdirectory(run)
add_subdirectory(reshape)
add_subdirectory(generators)
add_subdirectory(solvers)
add_subdirectory(analysis)
add_subdirectory(levels)
add_subdirectory(design)

# In a unity batch the compiler's allowance for inlining runs out before the inner loops are done.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    set_target_properties(mazewright_generators mazewright_solvers PROPERTIES UNITY_BUILD OFF)
endif()

# Qt, but no widgets.
add_subdirectory(qtbase)
add_subdirectory(puzzle)
add_subdirectory(outline)
add_subdirectory(making)
add_subdirectory(drawing)
add_subdirectory(print)
add_subdirectory(formats)
add_subdirectory(book)
add_subdirectory(documents)
add_subdirectory(playback)
add_subdirectory(workbench)
