cmake_minimum_required(VERSION 3.21)
project(Quartet VERSION 0.2.0 LANGUAGES CXX)

option(QUARTET_BUILD_TESTS "Build the tests and benchmarks" ON)
option(QUARTET_WITH_SDL "Have sound and gamepads, if SDL2 is found" ON)
option(QUARTET_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
set(QUARTET_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this leave, ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/quartet CACHE PATH "Where the manual is installed")
include(GNUInstallDirs)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt outside the system's folders.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Network Sql LinguistTools)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
find_package(Threads REQUIRED)
if(QUARTET_WITH_SDL)
    find_package(SDL2 2.0.14 CONFIG QUIET)
endif()
if(TARGET SDL2::SDL2)
    set(QUARTET_HAS_SDL ON)
elseif(QUARTET_WITH_SDL)
    message(WARNING "SDL2 was not found, so there will be no sound and no gamepads.")
endif()

include(cmake/Sanitizers.cmake)
include(cmake/QuartetTargets.cmake)

add_subdirectory(common)
add_subdirectory(games)
add_subdirectory(app)
add_subdirectory(packaging)

if(QUARTET_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/PrecompiledHeaders.cmake)
