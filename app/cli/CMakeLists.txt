add_executable(mazewright-cli
    main.cpp # First, so that in a unity batch it declares the commands before they are defined.
    bookcommand.cpp
    commandline.cpp
    console.cpp
    convertcommand.cpp
    generatecommand.cpp
    infocommand.cpp
    input.cpp
    listcommand.cpp
    lookoptions.cpp
    outlinerequest.cpp
    output.cpp
    platform.cpp
    solvecommand.cpp
)
target_link_libraries(mazewright-cli PRIVATE
    Mazewright::analysis Mazewright::formats Mazewright::generators Mazewright::outline
    Mazewright::solvers)
target_compile_definitions(mazewright-cli PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
