cmake_minimum_required(VERSION 3.25)
project(Mazewright VERSION 0.1.0 LANGUAGES CXX)

option(MAZEWRIGHT_BUILD_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Most of a file's compile time goes into Qt's headers, which a batch reads only once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile source files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "The number of files in a batch")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools PrintSupport Svg Widgets)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-add would let one seed give different mazes on different processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers -ffp-contract=off)
endif()
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# One room of the program: a folder and a target, whose headers are included as "room/file.h".
# USES lists exactly the rooms that it includes, which the checkrooms test holds it to.
function(mazewright_room name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;PROGRAM" "" "SOURCES;USES;LIBRARIES")
    if(arg_PROGRAM)
        set(target mazewright-${name})
        add_executable(${target} ${arg_SOURCES})
    else()
        set(target mazewright_${name})
        add_library(${target} STATIC ${arg_SOURCES})
        add_library(Mazewright::${name} ALIAS ${target})
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    target_include_directories(${target} PUBLIC ${parent})
    list(TRANSFORM arg_USES PREPEND Mazewright::)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)

# So that the installed programs also find a Qt that is outside the system's folders.
set_target_properties(mazewright mazewright-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
include(GNUInstallDirs)
install(TARGETS mazewright mazewright-cli BUNDLE DESTINATION .)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazewright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazewright)
if(UNIX AND NOT APPLE)
    add_subdirectory(resources/desktop)
endif()

if(MAZEWRIGHT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
