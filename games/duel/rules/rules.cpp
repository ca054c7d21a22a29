#include "games/duel/rules/rules.h"

#include "common/core/daily.h"

namespace quartet::duel {

GameRules rules() {
    const auto match = [](const char* id, bool hasSpeed) {
        return Mode{.id = id,
                    .seats = {2, 2},
                    .ranking = Ranking::Winner,
                    .isRated = true,
                    .hasDifficulty = hasSpeed,
                    .usualDifficulty = Difficulty::Easy};
    };
    Mode ladder = match(ladderMode, false);
    ladder.isRated = false;
    ladder.options = {{opponentOption, Option::Kind::Text}};
    const Mode daily{.id = dailyMode,
                     .seats = {2, 2},
                     .ranking = Ranking::Winner,
                     .saveSlot = SaveSlot::PerBoard,
                     .seedSource = SeedSource::Date,
                     .isOffered = false,
                     .hasDifficulty = false,
                     .options = {{dayOption, Option::Kind::Text}}};
    return {.id = "duel",
            .modes = {match(turnsMode, false), match(realTimeMode, true), ladder, daily},
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(newGame(setup));
            },
            .firstOffer = ladderMode,
            // From a round-robin, whose method is in docs/dev/benchmarks.md.
            .botRatings = {{"easy", 950}, {"medium", 1380}, {"hard", 1610}, {"expert", 2260}}};
}

Duration stepLength(const Category& category) {
    return std::chrono::milliseconds(category.mode != realTimeMode
                                         ? 200
                                         : byDifficulty<int>(category.difficulty, {450, 300, 180}));
}

std::optional<RuleSet> ruleSetFromId(std::string_view id) {
    for (const RuleSet rules : {RuleSet::Classic, RuleSet::Arena}) {
        if (ruleSetId(rules) == id) {
            return rules;
        }
    }
    return std::nullopt;
}

Setup matchSetup(RuleSet rules, std::uint64_t seed, const BySide<Participant>& participants) {
    return {.category = {"duel", turnsMode, Difficulty::Medium, std::string(ruleSetId(rules))},
            .rulesVersion = duel::rules().version,
            .seed = seed,
            .participants = {participants.blue, participants.red}};
}

Game newGame(const Setup& setup) {
    const auto rules =
        setup.category.mode == dailyMode ? RuleSet::Classic : ruleSetFromId(setup.category.board);
    if (!rules) {
        throw InvalidData(Phrase("Duel", "'%1' is no rule set; choose classic or arena"),
                          setup.category.board);
    }
    return {setup.layout.empty() ? randomMap(wallCount(*rules), setup.seed)
                                 : mapFromLayout(setup.layout),
            *rules};
}

} // namespace quartet::duel
