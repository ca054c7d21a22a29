quartet_library(sokoban_rules
    SOURCES
        rules/board.cpp
        rules/deadlocks.cpp
        rules/game.cpp
        rules/joiner.cpp
        rules/line.cpp
        rules/metrics.cpp
        rules/orientation.cpp
        rules/routes.cpp
        rules/rules.cpp
    LINKS quartet_core)

add_subdirectory(ai)

find_package(ZLIB REQUIRED)
# Not libzip, whose OpenSSL would cost every start 2 MiB.
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
add_library(zip_libraries INTERFACE)
target_include_directories(zip_libraries SYSTEM INTERFACE ${MINIZIP_INCLUDE_DIR})
target_link_libraries(zip_libraries INTERFACE ${MINIZIP_LIBRARY} ZLIB::ZLIB)

quartet_library(sokoban_formats
    SOURCES
        formats/collection.cpp
        formats/exact_text.cpp
        formats/folder_listing.cpp
        formats/gzip.cpp
        formats/level_builder.cpp
        formats/level_file.cpp
        formats/limits.cpp
        formats/line_text.cpp
        formats/lurd.cpp
        formats/reader.cpp
        formats/run_length.cpp
        formats/slc_reader.cpp
        formats/slc_writer.cpp
        formats/sok_boards.cpp
        formats/sok_lines.cpp
        formats/sok_notes.cpp
        formats/sok_reader.cpp
        formats/sok_writer.cpp
        formats/source.cpp
        formats/writer.cpp
        formats/zip.cpp
    LINKS sokoban_rules quartet_files text_decoding)
target_link_libraries(sokoban_formats PRIVATE zip_libraries)
qt_add_resources(sokoban_formats levels
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES
        ${PROJECT_SOURCE_DIR}/resources/levels/expert.sok
        ${PROJECT_SOURCE_DIR}/resources/levels/quartet.sok)

quartet_library(sokoban_levels
    SOURCES
        levels/campaign.cpp
        levels/catalogue.cpp
        levels/collections.cpp
        levels/importer.cpp
        levels/kept_line.cpp
        levels/level_finder.cpp
        levels/level_info.cpp
        levels/level_summary.cpp
        levels/library.cpp
        levels/optimiser_book.cpp
        levels/own_bests.cpp
        levels/progress.cpp
        levels/series.cpp
        levels/shelf_folder.cpp
        levels/shortlists.cpp
        levels/solution_book.cpp
        levels/solutions.cpp
        levels/tables.cpp
    LINKS sokoban_formats sokoban_generator quartet_storage)

quartet_library(sokoban_art
    SOURCES
        art/keeper_art.cpp
        art/room_painter.cpp
        art/scene.cpp
        art/viewport.cpp
        art/warehouse_art.cpp
    LINKS sokoban_rules quartet_ui)

quartet_library(sokoban_medals
    SOURCES medals/feats.cpp medals/medals.cpp
    LINKS sokoban_art sokoban_levels)

quartet_library(sokoban_keys SOURCES ui/keys.cpp LINKS quartet_ui)

quartet_library(sokoban_editor MOC
    SOURCES
        editor/actions.cpp
        editor/board_text.cpp
        editor/canvas.cpp
        editor/carry_over.cpp
        editor/check_panel.cpp
        editor/document.cpp
        editor/draft.cpp
        editor/draft_file.cpp
        editor/draft_keeper.cpp
        editor/draft_offer.cpp
        editor/editor_page.cpp
        editor/problem_list.cpp
        editor/resize_dialog.cpp
        editor/save_dialog.cpp
        editor/saver.cpp
        editor/sheet.cpp
        editor/survey.cpp
        editor/tiles.cpp
        editor/tool_palette.cpp
    LINKS sokoban_art sokoban_hints sokoban_keys sokoban_levels)

quartet_library(sokoban_ui MOC
    SOURCES
        ui/daily_part.cpp
        ui/help.cpp
        ui/library/collection_export.cpp
        ui/library/collection_menu.cpp
        ui/library/filter_bar.cpp
        ui/library/import_dialogs.cpp
        ui/library/level_board.cpp
        ui/library/level_grid.cpp
        ui/library/level_model.cpp
        ui/library/level_picker.cpp
        ui/library/level_words.cpp
        ui/library/library_page.cpp
        ui/library/shelf_panel.cpp
        ui/module.cpp
        ui/optimiser/optimise_collection_dialog.cpp
        ui/optimiser/optimise_dialog.cpp
        ui/optimiser/optimiser_form.cpp
        ui/optimiser/optimiser_status.cpp
        ui/optimiser/optimiser_task.cpp
        ui/optimiser/position_picker.cpp
        ui/play/advice_card.cpp
        ui/play/hint_controller.cpp
        ui/play/history_bar.cpp
        ui/play/level_tools.cpp
        ui/play/mouse.cpp
        ui/play/move_queue.cpp
        ui/play/narrator.cpp
        ui/play/playtest.cpp
        ui/play/view.cpp
        ui/play/view_options.cpp
        ui/preview.cpp
        ui/sokoban_context.cpp
        ui/solutions/level_lines.cpp
        ui/solutions/name_dialog.cpp
        ui/solutions/solution_model.cpp
        ui/solutions/solutions_dialog.cpp
    LINKS sokoban_editor)

quartet_library(sokoban_cli
    SOURCES
        cli/collection_operand.cpp
        cli/commands.cpp
        cli/generate_command.cpp
        cli/level_batch.cpp
        cli/level_report.cpp
        cli/optimize_command.cpp
        cli/search_flags.cpp
        cli/search_progress.cpp
        cli/solve_command.cpp
    LINKS sokoban_formats sokoban_generator sokoban_optimiser quartet_cli)
