#pragma once

#include "games/duel/rules/game.h"

namespace quartet::duel {

/// Which maps a series of matches is played on.
class MapChoice {
public:
    enum class Kind { Usual, Botzone, Fixed };

    /// The usual size, with the walls of the rule set.
    MapChoice() = default;
    /// Botzone's ten shapes.
    static MapChoice botzone();
    /// The same map whatever the seed.
    static MapChoice fixed(const Map& map);

    /// "usual", "botzone" or a layout.
    const std::string& toText() const { return text_; }
    /// Throws InvalidData.
    static MapChoice fromText(std::string_view text);

    Kind kind() const;

    bool operator==(const MapChoice&) const = default;

private:
    explicit MapChoice(std::string text) : text_(std::move(text)) {}

    std::string text_ = "usual";
};

Map mapFor(const MapChoice& maps, RuleSet rules, std::uint64_t seed);

} // namespace quartet::duel
