mazewright_room(cli PROGRAM
    SOURCES
        bookcommand.cpp
        commandline.cpp
        console.cpp
        convertcommand.cpp
        counterexamplecommand.cpp
        generatecommand.cpp
        infocommand.cpp
        input.cpp
        listcommand.cpp
        lookoptions.cpp
        main.cpp
        outlineoptions.cpp
        output.cpp
        platform.cpp
        recipeoptions.cpp
        ruleoptions.cpp
        sectionoptions.cpp
        solvecommand.cpp
        solveroptions.cpp
        startercommand.cpp
        themeoption.cpp
    USES analysis base book design drawing fitting formats generators grid lesson levels making maze
        outline print programs puzzle qtbase reshape rules solvers
)
target_compile_definitions(mazewright-cli PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
