add_executable(window-benchmarks
    frames.cpp
    selections.cpp
    session.cpp
    stalls.cpp
    windowbenchmarksmain.cpp
)
set_target_properties(window-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(window-benchmarks PRIVATE Mazewright::gui)
