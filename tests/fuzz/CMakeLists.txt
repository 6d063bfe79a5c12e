# Built by scripts/fuzz, which compiles everything with clang's coverage and sanitizer flags.
add_executable(readers-fuzzer readersfuzzer.cpp)
target_link_libraries(readers-fuzzer PRIVATE Mazewright::book Mazewright::formats)
target_link_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
