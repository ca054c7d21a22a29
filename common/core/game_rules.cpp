#include "common/core/game_rules.h"

#include <algorithm>

namespace quartet {

const Mode* GameRules::findMode(std::string_view mode) const {
    const auto found = std::ranges::find(modes, mode, &Mode::id);
    return found == modes.end() ? nullptr : &*found;
}

const Mode& GameRules::modeOf(const Category& category) const {
    const Mode* mode = findMode(category.mode);
    if (mode == nullptr) {
        throw InvalidData(Phrase("Rules", "%1 has no mode '%2'"), id, category.mode);
    }
    return *mode;
}

std::vector<Mode> GameRules::offeredModes() const {
    std::vector<Mode> offered = modes;
    std::erase_if(offered, [](const Mode& mode) { return !mode.isOffered; });
    return offered;
}

Category GameRules::defaultCategory() const {
    return {id, modes.front().id, modes.front().usualDifficulty};
}

std::vector<std::pair<std::string, Category>> GameRules::variants() const {
    std::vector<std::pair<std::string, Category>> all;
    for (const Mode& mode : modes) {
        std::vector<Category> categories{{id, mode.id, mode.usualDifficulty}};
        for (const Option& option : mode.options) {
            if (option.kind == Option::Kind::Switch) {
                for (Category category : std::vector(categories)) {
                    category.options[option.id] = switchedOn;
                    categories.push_back(std::move(category));
                }
            }
        }
        for (const Category& category : categories) {
            all.emplace_back(mode.fullName(category.options), category);
        }
    }
    return all;
}

std::optional<Category> GameRules::categoryNamed(std::string_view fullName) const {
    for (const auto& [name, category] : variants()) {
        if (name == fullName) {
            return category;
        }
    }
    return std::nullopt;
}

std::string GameRules::fullModeName(const Category& category) const {
    const Mode* mode = findMode(category.mode);
    return mode != nullptr ? mode->fullName(category.options) : category.mode;
}

void GameRules::check(const Setup& setup) const {
    if (setup.rulesVersion < 1 || setup.rulesVersion > version) {
        throw InvalidData(
            Phrase("Rules", "version %1 of the %2 rules is unknown to this version of Quartet"),
            setup.rulesVersion, id);
    }
    const Mode& mode = modeOf(setup.category);
    for (const auto& [name, value] : setup.category.options) {
        const auto option = std::ranges::find(mode.options, name, &Option::id);
        if (option == mode.options.end() ||
            (option->kind == Option::Kind::Switch && value != switchedOn)) {
            throw InvalidData(
                Phrase("Rules", "the mode '%1' has no option '%2' with the value '%3'"), mode.id,
                name, value);
        }
    }
    const auto seats = std::ssize(setup.participants);
    if (seats != 0 && (seats < mode.seats.fewest || seats > mode.seats.most)) {
        throw InvalidData(Phrase("Rules", "the mode '%1' cannot be played by %2"), mode.id, seats);
    }
}

std::size_t indexOfGame(std::span<const GameRules> games, std::string_view id) {
    std::string known;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (games[index].id == id) {
            return index;
        }
        known += (known.empty() ? "" : ", ") + games[index].id;
    }
    throw InvalidData(Phrase("Rules", "there is no game '%1'; choose from %2"), id, known);
}

} // namespace quartet
