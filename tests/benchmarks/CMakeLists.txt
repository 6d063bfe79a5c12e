option(MAZEWRIGHT_BUILD_BENCHMARKS "Build the benchmarks, with Google Benchmark and Boost Graph" OFF)
if(NOT MAZEWRIGHT_BUILD_BENCHMARKS)
    return()
endif()

find_package(benchmark REQUIRED)
find_package(Boost REQUIRED CONFIG)

add_executable(mazewright-benchmarks
    algorithmbenchmarks.cpp
    benchmarksmain.cpp
    boostsearches.cpp
    commandbenchmarks.cpp
    results.cpp
    stallbenchmarks.cpp
)
# Boost Graph is slow to compile, and its speed should not depend on the code around it.
set_source_files_properties(boostsearches.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(mazewright-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(mazewright-benchmarks PRIVATE
    Mazewright::analysis Mazewright::generators Mazewright::solvers benchmark::benchmark Boost::headers)
target_compile_definitions(mazewright-benchmarks PRIVATE CLI_PATH="$<TARGET_FILE:mazewright-cli>")
