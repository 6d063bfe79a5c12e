mazewright_room(testsupport
    SOURCES
        arbitrary.cpp
        corpus.cpp
        scratch.cpp
        suite.cpp
    USES reshape
    LIBRARIES Qt6::Test rapidcheck
)
target_compile_definitions(mazewright_testsupport PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(mazewright_testsupport PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
