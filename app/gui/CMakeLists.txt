# A library, so that the tests can drive the very window that the user gets.
mazewright_layer(gui
    SOURCES
        actions.cpp
        appstyle.cpp
        bookfileactions.cpp
        bookwindow.cpp
        designactions.cpp
        docklayout.cpp
        editactions.cpp
        fileactions.cpp
        filewatcher.cpp
        flatstyle.cpp
        helpmenu.cpp
        language.cpp
        mainwindow.cpp
        preferences.cpp
        preferencesdialog.cpp
        recentfilesmenu.cpp
        recovery.cpp
        runactions.cpp
        selectionactions.cpp
        stage.cpp
        statusline.cpp
        windowdocks.cpp
        windowmenus.cpp
        windowparts.cpp
    USES Mazewright::bookwidgets Mazewright::designwidgets Mazewright::docks
)
set_target_properties(mazewright_gui PROPERTIES AUTOMOC ON)

add_executable(mazewright WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(mazewright PRIVATE Mazewright::gui)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
