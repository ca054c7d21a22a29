#include "tests/tuning/samples.h"

#include "common/core/random.h"
#include "games/duel/ai/game_tree.h"

#include <algorithm>
#include <iostream>
#include <ranges>

namespace quartet::tuning {

using namespace duel;

namespace {

/// A label is this much the next turn's label, and otherwise the search's value.
constexpr float hindsight = 0.9F;
/// A search mostly meets positions that good play avoids, so some turns add one of those.
constexpr double detourChance = 0.5;
constexpr int longestDetour = 4;

bool bothCanMove(const Position& position) {
    return !position.safeMoves(Side::Blue).empty() && !position.safeMoves(Side::Red).empty();
}

Sample search(GameTree& tree, std::int64_t nodes) {
    BudgetTracker tracker({.nodes = nodes}, steadyTime);
    tree.grow(tracker);
    return {featuresOf(tree.position()), std::clamp((1 + tree.value()) / 2, 0.0F, 1.0F)};
}

std::optional<Sample> detour(Game game, std::int64_t nodes, Random& random) {
    Position position(game);
    const auto anyMove = [&](Side side) {
        const MoveSet moves = position.safeMoves(side);
        return moves[static_cast<std::size_t>(random.below(static_cast<int>(moves.size())))];
    };
    for (int turns = 1 + random.below(longestDetour); turns > 0; --turns) {
        const BySide<Direction> moves{anyMove(Side::Blue), anyMove(Side::Red)};
        position.play(Side::Blue, moves.blue, moves.red);
        game.step({moves.blue, moves.red});
        if (!bothCanMove(position)) {
            return std::nullopt;
        }
    }
    GameTree tree(game, Side::Blue, evenHanded);
    return search(tree, nodes);
}

} // namespace

std::ostream& operator<<(std::ostream& out, const Sample& sample) {
    out << sample.share;
    for (const Side side : bothSides) {
        for (const int count : sample.features[side].counts) {
            out << ' ' << count;
        }
    }
    return out << '\n';
}

std::istream& operator>>(std::istream& in, Sample& sample) {
    in >> sample.share;
    for (const Side side : bothSides) {
        for (int& count : sample.features[side].counts) {
            in >> count;
        }
    }
    return in;
}

Game gameFor(std::uint64_t seed) {
    const RuleSet rules = seed % 3 == 0 ? RuleSet::Classic : RuleSet::Arena;
    return {seed % 3 == 2 ? botzoneMap(seed) : randomMap(wallCount(rules), seed), rules};
}

std::vector<Sample> selfPlay(std::uint64_t seed, std::int64_t nodes) {
    Random random(seed);
    Game game = gameFor(seed);
    GameTree tree(game, Side::Blue, evenHanded);
    std::vector<Sample> played;
    std::vector<Sample> detours;
    while (bothCanMove(tree.position())) {
        played.push_back(search(tree, nodes));
        if (const auto sample =
                random.chance(detourChance) ? detour(game, nodes / 2, random) : std::nullopt) {
            detours.push_back(*sample);
        }
        // The snakes would mirror each other if neither ever slipped.
        const auto moveOf = [&](Side side) {
            std::vector<GameTree::Choice> choices = tree.choices(side);
            for (GameTree::Choice& choice : choices) {
                choice.value +=
                    static_cast<float>(random.between(0, game.turns() < 12 ? 0.1 : 0.01));
            }
            return std::ranges::max(choices, {}, &GameTree::Choice::value).move;
        };
        game.step({moveOf(Side::Blue), moveOf(Side::Red)});
        tree.moveTo(game, Side::Blue);
    }
    float later = search(tree, nodes).share;
    for (Sample& sample : played | std::views::reverse) {
        const bool isProved = sample.share == 0 || sample.share == 1;
        sample.share += isProved ? 0 : hindsight * (later - sample.share);
        later = sample.share;
    }
    played.insert(played.end(), detours.begin(), detours.end());
    return played;
}

} // namespace quartet::tuning
