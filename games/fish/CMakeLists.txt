quartet_library(fish_rules
    SOURCES
        rules/actions.cpp
        rules/classic_game.cpp
        rules/daily_voyage.cpp
        rules/deep.cpp
        rules/deep_creatures.cpp
        rules/gifts.cpp
        rules/hazards.cpp
        rules/journey.cpp
        rules/journey_perils.cpp
        rules/journey_stages.cpp
        rules/logbook.cpp
        rules/offer.cpp
        rules/reef.cpp
        rules/retry.cpp
        rules/rules.cpp
        rules/sea.cpp
        rules/swimming.cpp
        rules/tides.cpp
        rules/voyage.cpp
    LINKS quartet_core)

quartet_library(fish_ai SOURCES ai/daily.cpp ai/daily_title.cpp ai/intents.cpp ai/scripted_player.cpp LINKS fish_rules)

quartet_library(fish_art
    SOURCES
        art/ambience.cpp
        art/anemone_art.cpp
        art/backdrop_painter.cpp
        art/canvas.cpp
        art/coral_art.cpp
        art/creature_art.cpp
        art/darkness.cpp
        art/deep_art.cpp
        art/deep_creature_art.cpp
        art/effects.cpp
        art/family.cpp
        art/fish_art.cpp
        art/fruit_art.cpp
        art/gauges.cpp
        art/ghost.cpp
        art/gift_art.cpp
        art/grotto_art.cpp
        art/hazard_art.cpp
        art/kelp_art.cpp
        art/kelp_deep_painter.cpp
        art/landmark_art.cpp
        art/looks.cpp
        art/scene.cpp
        art/scenery.cpp
        art/star_art.cpp
        art/swimmer.cpp
        art/water_art.cpp
    LINKS fish_rules quartet_ui)

quartet_library(fish_medals SOURCES medals/feats.cpp medals/medals.cpp LINKS fish_art)

quartet_library(fish_ui MOC
    SOURCES
        ui/caption_card.cpp
        ui/commentary.cpp
        ui/daily_part.cpp
        ui/gift_labels.cpp
        ui/help.cpp
        ui/module.cpp
        ui/names.cpp
        ui/parent_card.cpp
        ui/pictures.cpp
        ui/preview.cpp
        ui/setup/chooser.cpp
        ui/setup/tide_map.cpp
        ui/setup/tide_progress.cpp
        ui/setup/tide_tile.cpp
        ui/tutorial.cpp
        ui/view.cpp
    LINKS fish_ai fish_art fish_medals)

quartet_library(fish_cli SOURCES cli/commands.cpp LINKS fish_ai quartet_cli)
