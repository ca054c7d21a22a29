quartet_test(common/platform/mixer quartet_media)
if(UNIX) # It forks, and sends signals.
    quartet_test(common/platform/termination_watch quartet_system)
endif()
quartet_test(common/platform/sound quartet_media quartet_window_rig
    MAY_SKIP aWholeSoundReachesTheOutput)
if(QUARTET_HAS_SDL)
    target_compile_definitions(sound_test PRIVATE QUARTET_HAS_SDL)
    quartet_test(common/platform/gamepad quartet_window_rig SDL2::SDL2)
endif()
