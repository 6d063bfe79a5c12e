# A library, so that the tests can drive the very window that the user gets.
mazewright_room(gui MOC
    SOURCES
        appstyle.cpp
        dialogprompts.cpp
        docklayout.cpp
        docktitles.cpp
        fieldkeys.cpp
        fileactions.cpp
        flatstyle.cpp
        helpmenu.cpp
        language.cpp
        mainwindow.cpp
        opentabs.cpp
        preferences.cpp
        preferencesdialog.cpp
        recentfilesmenu.cpp
        recovery.cpp
        secondclickguard.cpp
        startpanel.cpp
        tabarea.cpp
        windowgeometry.cpp
        windowmenus.cpp
    USES base book bookpanels dialogs documents editors forms playback prompts qtbase reshape
         workbench
)

add_executable(mazewright WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(mazewright PRIVATE Mazewright::gui)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
