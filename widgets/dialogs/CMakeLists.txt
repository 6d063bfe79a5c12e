mazewright_room(dialogs MOC
    SOURCES
        exportdialog.cpp
        hiddenpicturedialog.cpp
        importdialog.cpp
        importing.cpp
        makingdialog.cpp
        manualwindow.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        photodialog.cpp
        printing.cpp
        printjob.cpp
        recoverydialog.cpp
        shortcutsdialog.cpp
        solverdialogs.cpp
        surveydialog.cpp
    USES base book documents drawing fitting formats forms generators grid levels making maze
         playback print prompts qtbase reshape solvers
    LIBRARIES Qt6::PrintSupport
)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(mazewright_dialogs manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
