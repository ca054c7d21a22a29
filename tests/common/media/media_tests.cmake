quartet_test(common/media/sound quartet_media quartet_window_rig)
if(QUARTET_HAS_SDL)
    target_compile_definitions(sound_test PRIVATE QUARTET_HAS_SDL)
endif()
