# What every target of the project is compiled with.
add_library(quartet_options INTERFACE)
target_include_directories(quartet_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(quartet_options INTERFACE QUARTET_VERSION="${PROJECT_VERSION}")

if(MSVC)
    target_compile_options(quartet_options INTERFACE /W4 /utf-8 /fp:precise
        $<$<BOOL:${QUARTET_WARNINGS_AS_ERRORS}>:/WX>)
else()
    target_compile_options(quartet_options INTERFACE
        # A fused multiply-add rounds differently, and replays must match on every processor.
        -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wcast-qual
        -Wnon-virtual-dtor -Woverloaded-virtual -Wsuggest-override -Wimplicit-fallthrough -Wformat=2
        $<$<BOOL:${QUARTET_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86")
        # The x87 unit keeps more digits, so replays would not match there either.
        target_compile_options(quartet_options INTERFACE -msse2 -mfpmath=sse)
    endif()
endif()

if(WIN32)
    target_compile_definitions(quartet_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

# quartet_library(name [MOC] SOURCES files... [PER_SYSTEM stems...] [LINKS targets...])
# A stem stands for STEM_linux.cpp or STEM_windows.cpp or, if this system has none, STEM_portable.cpp.
function(quartet_library name)
    cmake_parse_arguments(arg "MOC" "" "SOURCES;PER_SYSTEM;LINKS" ${ARGN})
    string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
    foreach(stem ${arg_PER_SYSTEM})
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${stem}_${system}.cpp)
            list(APPEND arg_SOURCES ${stem}_${system}.cpp)
        else()
            list(APPEND arg_SOURCES ${stem}_portable.cpp)
        endif()
    endforeach()
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC quartet_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()
