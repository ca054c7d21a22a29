quartet_library(snake_rules
    SOURCES
        rules/arenas.cpp
        rules/creatures.cpp
        rules/feast.cpp
        rules/field.cpp
        rules/game.cpp
        rules/layout.cpp
        rules/level.cpp
        rules/level_game.cpp
        rules/level_reader.cpp
        rules/maze.cpp
        rules/party_game.cpp
        rules/rules.cpp
    LINKS quartet_core)

quartet_library(snake_levels
    SOURCES
        levels/level_collection.cpp
        levels/level_library.cpp
        levels/level_progress.cpp
    LINKS snake_rules quartet_storage text_decoding)
qt_add_resources(snake_levels snake_campaign
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/campaign.snake)

quartet_library(snake_ai
    SOURCES
        ai/arrival_estimator.cpp
        ai/autopilot.cpp
        ai/beam_search.cpp
        ai/board_graph.cpp
        ai/daily.cpp
        ai/daily_maze.cpp
        ai/flood_fill.cpp
        ai/hamiltonian_route.cpp
        ai/lanes.cpp
        ai/level_player.cpp
        ai/meal_search.cpp
        ai/outlook.cpp
        ai/party_bot.cpp
        ai/perfect.cpp
        ai/planning_autopilot.cpp
        ai/pockets.cpp
        ai/position.cpp
        ai/recovery.cpp
        ai/scout.cpp
        ai/stalling_route.cpp
    LINKS snake_rules)

quartet_library(snake_art
    SOURCES
        art/feast_art.cpp
        art/field_scene.cpp
        art/garden_art.cpp
        art/ghost_snake.cpp
        art/goal_banner.cpp
        art/help_art.cpp
        art/maze_art.cpp
        art/party_boards.cpp
        art/piece_art.cpp
        art/scene.cpp
        art/skins.cpp
        art/world_look.cpp
    LINKS snake_rules snakes_art)

quartet_library(snake_medals SOURCES medals/feats.cpp medals/medals.cpp LINKS snake_art snake_levels)

quartet_library(snake_ui MOC
    SOURCES
        ui/campaign/level_map.cpp
        ui/campaign/level_panel.cpp
        ui/campaign/level_stone.cpp
        ui/campaign/level_view.cpp
        ui/campaign/map_page.cpp
        ui/chooser.cpp
        ui/daily_part.cpp
        ui/field_view.cpp
        ui/food_legend.cpp
        ui/help.cpp
        ui/lawn_options.cpp
        ui/module.cpp
        ui/party/controls.cpp
        ui/party/lobby_page.cpp
        ui/party/party_options.cpp
        ui/party/party_view.cpp
        ui/party/seat_card.cpp
        ui/pilot.cpp
        ui/pilot_strip.cpp
        ui/preview.cpp
        ui/swipe_view.cpp
        ui/view.cpp
    LINKS snake_ai snake_art snake_levels)

quartet_library(snake_cli
    SOURCES
        cli/autoplay.cpp
        cli/commands.cpp
        cli/level_commands.cpp
        cli/party_command.cpp
        cli/series_of_games.cpp
    LINKS snake_ai snake_levels quartet_cli)
