quartet_library(sokoban_rules
    SOURCES rules/board.cpp rules/deadlocks.cpp rules/game.cpp rules/routes.cpp rules/rules.cpp
    LINKS quartet_core)

quartet_library(sokoban_formats SOURCES formats/level_file.cpp LINKS sokoban_rules Qt6::Core)
qt_add_resources(sokoban_formats levels
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/quartet.sok)

quartet_library(sokoban_art
    SOURCES art/keeper_art.cpp art/room_painter.cpp art/warehouse_art.cpp
    LINKS sokoban_rules quartet_ui)

quartet_library(sokoban_editor MOC
    SOURCES
        editor/actions.cpp
        editor/board_text.cpp
        editor/canvas.cpp
        editor/document.cpp
        editor/draft.cpp
        editor/editor_page.cpp
        editor/problem_list.cpp
        editor/resize_dialog.cpp
        editor/save_dialog.cpp
        editor/saver.cpp
        editor/sheet.cpp
        editor/survey.cpp
        editor/tiles.cpp
        editor/tool_palette.cpp
    LINKS sokoban_art sokoban_formats)

quartet_library(sokoban_ui MOC
    SOURCES
        ui/campaign.cpp
        ui/collection_export.cpp
        ui/desk.cpp
        ui/history_bar.cpp
        ui/level_grid.cpp
        ui/level_model.cpp
        ui/level_picker.cpp
        ui/level_tools.cpp
        ui/library_page.cpp
        ui/module.cpp
        ui/preview.cpp
        ui/scene.cpp
        ui/shelves.cpp
        ui/solutions.cpp
        ui/trial.cpp
        ui/view.cpp
        ui/viewport.cpp
    LINKS sokoban_editor)
