# Standard C++, no Qt.
add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(maze)
add_subdirectory(generators)
add_subdirectory(solvers)
add_subdirectory(analysis)
add_subdirectory(levels)
add_subdirectory(design)

# Qt, but no widgets.
add_subdirectory(drawing)
add_subdirectory(outline)
add_subdirectory(print)
add_subdirectory(book)
add_subdirectory(formats)
add_subdirectory(document)
