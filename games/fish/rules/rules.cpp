#include "games/fish/rules/rules.h"

#include "games/fish/rules/classic_game.h"
#include "games/fish/rules/daily_voyage.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr const char* gameId = "fish";

std::string boardOf(TidePlace place) {
    return std::to_string(numberOf(place.reef)) + '-' + std::to_string(place.tide + 1);
}

} // namespace

GameRules rules() {
    const Option reef{kelpOption};
    return {
        .id = gameId,
        .modes = {{.id = classicMode, .hasGhosts = true},
                  {.id = journeyMode, .hasGhosts = true, .options = {reef}},
                  {.id = togetherMode,
                   .seats = {.fewest = 2, .most = 2, .areTeam = true},
                   .hasGhosts = true,
                   .options = {reef}},
                  {.id = calmMode,
                   .seats = {.fewest = 1, .most = 2, .areTeam = true},
                   .hasDifficulty = false,
                   .options = {reef}},
                  {.id = tideMode, .saveSlot = SaveSlot::PerBoard, .hasGhosts = true},
                  {.id = dailyMode,
                   .saveSlot = SaveSlot::PerBoard,
                   .seedSource = SeedSource::Date,
                   .isOffered = false,
                   .hasDifficulty = false,
                   .options = {{dayOption, Option::Kind::Text}}}},
        .create = [](const Setup& setup) -> std::unique_ptr<Simulation> { return newSea(setup); },
        .version = 2,
        .firstOffer = journeyMode};
}

Category onReef(Category category, ReefKind reef) {
    category.options.erase(kelpOption);
    if (reef != ReefKind::Coral) {
        category.options[kelpOption] = switchedOn;
    }
    return category;
}

ReefKind reefOf(const Category& category) {
    return category.options.contains(kelpOption) ? ReefKind::Kelp : ReefKind::Coral;
}

Category tideCategory(TidePlace place, Difficulty difficulty) {
    return {gameId, tideMode, difficulty, boardOf(place)};
}

std::optional<TidePlace> findTide(std::string_view board) {
    for (const ReefKind reef : allReefs) {
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            if (boardOf({reef, tide}) == board) {
                return TidePlace{reef, tide};
            }
        }
    }
    return std::nullopt;
}

TidePlace tidePlaceOf(std::string_view board) {
    if (const std::optional<TidePlace> place = findTide(board)) {
        return *place;
    }
    throw InvalidData(Phrase("Rules", "there is no tide '%1'; they run from 1-1 to 2-8"), board);
}

Voyage voyageOf(const Setup& setup) {
    const Category& category = setup.category;
    if (category.mode == dailyMode) {
        return dailyVoyage(dateOf(category));
    }
    if (category.mode == tideMode) {
        const auto [reef, tide] = tidePlaceOf(category.board);
        return {.reef = reef, .difficulty = category.difficulty, .firstTide = tide, .tides = 1};
    }
    const bool isCalm = category.mode == calmMode;
    const bool isFirstVersion = setup.rulesVersion == 1;
    return {.reef = reefOf(category),
            .difficulty = category.difficulty,
            .parents = category.mode == togetherMode || setup.participants.size() > 1 ? 2 : 1,
            .isCalm = isCalm,
            .growsByFeeding = isCalm && !isFirstVersion,
            .offersGifts = !isCalm && !isFirstVersion};
}

std::unique_ptr<Sea> newSea(const Setup& setup) {
    if (setup.category.mode == classicMode) {
        return std::make_unique<ClassicGame>(setup.category.difficulty, setup.seed);
    }
    return std::make_unique<Journey>(voyageOf(setup), setup.seed);
}

} // namespace quartet::fish
