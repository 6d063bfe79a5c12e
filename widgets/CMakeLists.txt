set(widgetHeaders <QAction> <QApplication> <QFormLayout> <QGraphicsView> <QLabel> <QPainter>
                  <QThreadPool> <QTimer> <QUndoStack> <deque> <set> <variant>)

function(mazewright_widget_layer name)
    mazewright_layer(${name} ${ARGN} PRECOMPILE ${widgetHeaders})
    set_target_properties(mazewright_${name} PROPERTIES AUTOMOC ON)
endfunction()

add_subdirectory(controls)
add_subdirectory(canvas)
add_subdirectory(tools)
add_subdirectory(dialogs)
add_subdirectory(docks)
add_subdirectory(design)
add_subdirectory(book)
