quartet_library(quartet_system MOC
    SOURCES
        file_identity_${QUARTET_SYSTEM}.cpp
        terminal.cpp
        termination_watch.cpp
    LINKS Qt6::Core)

quartet_library(quartet_media
    SOURCES
        mixer.cpp
        pad_tracker.cpp
        speaker.cpp
        synth.cpp
    LINKS Threads::Threads)

if(QUARTET_HAS_SDL)
    # The library is loaded at run time, so only its headers and its name are needed.
    target_sources(quartet_media PRIVATE hardware_sdl.cpp)
    target_link_libraries(quartet_media PUBLIC Qt6::Core)
    target_include_directories(quartet_media SYSTEM PRIVATE
        $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
    get_target_property(sdl_file SDL2::SDL2 LOCATION)
    if(WIN32)
        set(sdl_name SDL2)
    elseif(APPLE)
        set(sdl_name libSDL2-2.0.0.dylib)
    else()
        set(sdl_name libSDL2-2.0.so.0)
    endif()
    target_compile_definitions(quartet_media PRIVATE
        QUARTET_SDL_NAME="${sdl_name}" QUARTET_SDL_PATH="${sdl_file}")
else()
    target_sources(quartet_media PRIVATE hardware_none.cpp)
endif()
