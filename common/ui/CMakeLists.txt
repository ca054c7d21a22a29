quartet_library(quartet_ui MOC
    SOURCES
        accessibility.cpp
        bar.cpp
        bar_button.cpp
        control_art.cpp
        crash_art.cpp
        dialogs.cpp
        figure_strip.cpp
        full_page.h
        game_module.cpp
        game_view.cpp
        glyphs.cpp
        key_actions.cpp
        key_map.cpp
        lobby.cpp
        native_keys.cpp
        overlays.cpp
        page_parts.cpp
        painting.cpp
        play_controller.cpp
        preferences.cpp
        replay_controller.cpp
        serpent.cpp
        serpent_painter.cpp
        sketch.cpp
        still_layer.cpp
        stored_keys.cpp
        style.cpp
        theme.cpp
        tile_group.cpp
        veil.cpp
        widget_helpers.cpp
    LINKS quartet_store Qt6::Widgets)

# Only X11 tells a program what is printed on a key before it is pressed.
find_library(XKBCOMMON_LIBRARY xkbcommon)
find_library(XKBCOMMON_X11_LIBRARY xkbcommon-x11)
find_path(XKBCOMMON_X11_INCLUDE xkbcommon/xkbcommon-x11.h)
if(QT_FEATURE_xcb AND XKBCOMMON_LIBRARY AND XKBCOMMON_X11_LIBRARY AND XKBCOMMON_X11_INCLUDE)
    target_compile_definitions(quartet_ui PRIVATE QUARTET_HAS_XKB)
    target_include_directories(quartet_ui SYSTEM PRIVATE ${XKBCOMMON_X11_INCLUDE})
    target_link_libraries(quartet_ui PRIVATE ${XKBCOMMON_LIBRARY} ${XKBCOMMON_X11_LIBRARY})
endif()
