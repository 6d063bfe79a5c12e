# A library, so that the tests can drive the very window that the user gets.
mazewright_room(gui MOC
    SOURCES
        appstyle.cpp
        bookfileactions.cpp
        bookwindow.cpp
        docklayout.cpp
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
        statusline.cpp
        windowdocks.cpp
        windowmenus.cpp
        windowparts.cpp
    USES base book bookpanels dialogs docks documents editors formats forms prompts qtbase
         reshape runviews workbench
)

add_executable(mazewright WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(mazewright PRIVATE Mazewright::gui)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
