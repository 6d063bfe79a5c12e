mazewright_room(dialogs MOC
    SOURCES
        commandfinder.cpp
        commands.cpp
        cornerpicker.cpp
        exportdialog.cpp
        exportpreview.cpp
        generatorracedialog.cpp
        gradingdialog.cpp
        hiddenpicturedialog.cpp
        importdialog.cpp
        importing.cpp
        makingdialog.cpp
        manualindex.cpp
        manualwindow.cpp
        newmazedialog.cpp
        outlinedialog.cpp
        photodialog.cpp
        printing.cpp
        printjob.cpp
        programdialog.cpp
        recoverydialog.cpp
        runexport.cpp
        shortcutsdialog.cpp
        solverdialogs.cpp
        surveydialog.cpp
        wordsearch.cpp
    USES base book documents drawing fitting formats forms generators grid lesson levels making maze
        playback print programs prompts puzzle qtbase reshape runviews solvers workbench
    LIBRARIES Qt6::PrintSupport
)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(mazewright_dialogs manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
