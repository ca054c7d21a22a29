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
endif()

# quartet_library(name [MOC] SOURCES files... [LINKS targets...])
function(quartet_library name)
    cmake_parse_arguments(arg "MOC" "" "SOURCES;LINKS" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC quartet_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# Picks one of a pair of files such as file_identity_linux.cpp and file_identity_portable.cpp.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(QUARTET_SYSTEM linux)
else()
    set(QUARTET_SYSTEM portable)
endif()
