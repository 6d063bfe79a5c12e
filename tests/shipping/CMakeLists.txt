# What reaches the user besides the code: the installed files and the manual.
mazewright_tests(shipping-tests
    SUITES
        installtest.cpp
        manualtest.cpp
    SOURCES
        ../core/documenttestsmain.cpp
    USES Qt6::Gui
)
add_dependencies(shipping-tests man-pages mazewright mazewright-cli)
target_compile_definitions(shipping-tests PRIVATE
    BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE_PATH="${CMAKE_COMMAND}"
    PROGRAMS_DIR="$<TARGET_FILE_DIR:mazewright-cli>" SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME checktranslations
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/checktranslations.py)
set_tests_properties(checktranslations PROPERTIES ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
add_test(NAME checkrooms COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/checkrooms.py)
