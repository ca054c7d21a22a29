quartet_library(quartet_ui MOC
    SOURCES
        graphics/avatars.cpp
        graphics/curves.cpp
        graphics/overlays.cpp
        graphics/pad_symbols.cpp
        graphics/painting.cpp
        graphics/picture.cpp
        graphics/podium_art.cpp
        graphics/still_layer.cpp
        input/key_actions.cpp
        input/key_map.cpp
        input/latin_shortcuts.cpp
        input/native_keys.cpp
        input/stored_keys.cpp
        medals/emblem.cpp
        medals/medal.cpp
        medals/medal_art.cpp
        network/host_page.cpp
        network/join_page.cpp
        network/network_page.cpp
        play/app_services.cpp
        play/daily_provider.cpp
        play/game_module.cpp
        play/game_view.cpp
        play/play_controller.cpp
        play/portraits.cpp
        play/preferences.cpp
        play/replay_controller.cpp
        theme/control_art.cpp
        theme/glyphs.cpp
        theme/style.cpp
        theme/theme.cpp
        widgets/accessibility.cpp
        widgets/bar.cpp
        widgets/bar_button.cpp
        widgets/dialogs.cpp
        widgets/elided_label.cpp
        widgets/figure_strip.cpp
        widgets/file_types.cpp
        widgets/full_page.cpp
        widgets/fitting_scroll_area.cpp
        widgets/fold_out.cpp
        widgets/modal_overlay.cpp
        widgets/page_parts.cpp
        widgets/progress_dialog.cpp
        widgets/tile_group.cpp
        widgets/widget_helpers.cpp
    LINKS quartet_net quartet_storage Qt6::Widgets)

# Under X11, these tell what is printed on a key before it is pressed.
find_library(XKBCOMMON_LIBRARY xkbcommon)
find_library(XKBCOMMON_X11_LIBRARY xkbcommon-x11)
find_path(XKBCOMMON_X11_INCLUDE xkbcommon/xkbcommon-x11.h)
if(QT_FEATURE_xcb AND XKBCOMMON_LIBRARY AND XKBCOMMON_X11_LIBRARY AND XKBCOMMON_X11_INCLUDE)
    target_compile_definitions(quartet_ui PRIVATE QUARTET_HAS_XKB)
    target_include_directories(quartet_ui SYSTEM PRIVATE ${XKBCOMMON_X11_INCLUDE})
    target_link_libraries(quartet_ui PRIVATE ${XKBCOMMON_LIBRARY} ${XKBCOMMON_X11_LIBRARY})
endif()
