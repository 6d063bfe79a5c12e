find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_subdirectory(support)

# The test sources include what moc makes of them, so clang-tidy needs that much built.
add_custom_target(test-mocs)

# Adds files to a test executable. Each is one suite, and one CTest test named after the file.
function(mazewright_suites name)
    target_sources(${name} PRIVATE ${ARGN})
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
        set_tests_properties(${suite} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP .* corpus is absent")
    endforeach()
endfunction()

# One executable for many suites, which keeps linking short.
function(mazewright_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;SOURCES;USES")
    add_executable(${name})
    mazewright_suites(${name} ${arg_SUITES})
    target_sources(${name} PRIVATE ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE Mazewright::testsupport ${arg_USES})
    # Test code spends its time in the libraries, so optimising it would only slow the build.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    add_dependencies(test-mocs ${name}_autogen)
endfunction()

mazewright_tests(algorithm-tests
    SUITES
        core/generators/flowtest.cpp
        core/generators/craftedtest.cpp
        core/generators/forkstest.cpp
        core/generators/generatortest.cpp
        core/generators/northwesteasttest.cpp
        core/generators/pinnedtest.cpp
        core/generators/texturetest.cpp
        core/grid/gridtest.cpp
        core/levels/craftedleveltest.cpp
        core/maze/blocklatticetest.cpp
        core/maze/mazeedittest.cpp
        core/maze/resizetest.cpp
        core/maze/timelinetest.cpp
        core/solvers/explorertest.cpp
        core/solvers/longsteptest.cpp
        core/solvers/solvertest.cpp
        core/solvers/coursetest.cpp
        core/solvers/tracetest.cpp
        core/solvers/tuningtest.cpp
        core/solvers/speedruntest.cpp
        core/solvers/surveytest.cpp
    SOURCES
        core/algorithmtestsmain.cpp
        core/generators/puzzlefigures.cpp
        core/solvers/referee.cpp
    USES Mazewright::design Mazewright::levels Mazewright::solvers
)

add_subdirectory(core/shapes)

mazewright_tests(document-tests
    SUITES
        app/clisafetytest.cpp
        app/clitest.cpp
        app/guideflagstest.cpp
        app/releasetest.cpp
        core/book/bookoutputtest.cpp
        core/book/booktest.cpp
        core/book/ownpagestest.cpp
        core/book/sectiontest.cpp
        core/book/uploadtest.cpp
        core/documents/documenttest.cpp
        core/documents/racetest.cpp
        core/documents/lessontest.cpp
        core/formats/captiontest.cpp
        core/formats/casestest.cpp
        core/formats/cellwallstest.cpp
        core/formats/corpustest.cpp
        core/formats/decodingtest.cpp
        core/formats/incodetest.cpp
        core/formats/judgingtest.cpp
        core/formats/linescantest.cpp
        core/formats/markedendstest.cpp
        core/formats/mazefiletest.cpp
        core/formats/photoscantest.cpp
        core/formats/picturetest.cpp
        core/formats/plotscantest.cpp
        core/formats/readingtest.cpp
        core/formats/roundtriptest.cpp
        core/formats/scantest.cpp
        core/formats/spellingtest.cpp
        core/formats/streamingtest.cpp
        core/formats/textfiletest.cpp
        core/formats/tiledguesstest.cpp
        core/formats/tiledtest.cpp
        core/formats/tileedgetest.cpp
        core/formats/tilefiletest.cpp
        core/formats/tilescantest.cpp
        core/formats/versiontest.cpp
        core/formats/wallarttest.cpp
        core/grid/pickingtest.cpp
        core/levels/leveltest.cpp
        core/page/pagetest.cpp
        core/print/modeltest.cpp
        core/print/plottertest.cpp
        core/programs/mmstest.cpp
        core/programs/programtest.cpp
        core/rules/rulefiletest.cpp
        core/rules/ruleprooftest.cpp
        core/rules/rulesolvertest.cpp
    SOURCES
        core/documenttestsmain.cpp
        core/rules/graphsearch.cpp
    USES Mazewright::book Mazewright::lesson Mazewright::workbench
)
add_dependencies(document-tests mazewright-cli)
target_compile_definitions(document-tests PRIVATE CLI_PATH="$<TARGET_FILE:mazewright-cli>")

mazewright_tests(window-tests
    SUITES
        widgets/arrangementtest.cpp
        widgets/booktabtest.cpp
        widgets/codedocktest.cpp
        widgets/comparisontest.cpp
        widgets/lecturetest.cpp
        widgets/designtest.cpp
        widgets/desktoptest.cpp
        widgets/editingtest.cpp
        widgets/filestest.cpp
        widgets/guidestest.cpp
        widgets/importtest.cpp
        widgets/keystest.cpp
        widgets/languagetest.cpp
        widgets/largeselectiontest.cpp
        widgets/monkeytest.cpp
        widgets/openingstest.cpp
        widgets/ownsolvertest.cpp
        widgets/pageeditingtest.cpp
        widgets/picturemazetest.cpp
        widgets/printjobtest.cpp
        widgets/puzzletest.cpp
        widgets/recoverytest.cpp
        widgets/requesttest.cpp
        widgets/roomtooltest.cpp
        widgets/ruletooltest.cpp
        widgets/runningtest.cpp
        widgets/shapeeditingtest.cpp
        widgets/swamptest.cpp
        widgets/tabstest.cpp
        widgets/viewtest.cpp
    SOURCES
        widgets/editor.cpp
        widgets/monkey.cpp
        widgets/windowtestsmain.cpp
    USES Mazewright::gui
)
add_dependencies(window-tests mazewright mazewright-cli)
target_compile_definitions(window-tests PRIVATE
    CLI_PATH="$<TARGET_FILE:mazewright-cli>" EDITOR_PATH="$<TARGET_FILE:mazewright>")

if(TARGET man-pages)
    add_subdirectory(shipping)
endif()

add_subdirectory(benchmarks)
if(MAZEWRIGHT_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks/window)
endif()

option(MAZEWRIGHT_FUZZ "Build the libFuzzer target, which needs clang" OFF)
if(MAZEWRIGHT_FUZZ)
    add_subdirectory(fuzz)
endif()
