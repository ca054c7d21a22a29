quartet_library(quartet_system MOC
    SOURCES task.cpp termination_watch.cpp
    PER_SYSTEM console file_identity terminal
    LINKS Qt6::Core)

quartet_library(quartet_media
    SOURCES
        mixer.cpp
        pad_tracker.cpp
        speaker.cpp
        synth.cpp
    LINKS Threads::Threads)

if(QUARTET_HAS_SDL)
    target_sources(quartet_media PRIVATE hardware_sdl.cpp)
    target_link_libraries(quartet_media PRIVATE Qt6::Core SDL2::SDL2)
else()
    target_sources(quartet_media PRIVATE hardware_none.cpp)
endif()
