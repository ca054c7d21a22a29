#pragma once

#include "games/duel/ai/budget_tracker.h"
#include "games/duel/ai/position.h"
#include "games/duel/ai/turn_matrix.h"

#include <span>

namespace quartet::duel {

/// What trials have settled about how the expert thinks.
struct Tuning {
    /// How much time goes to moves that look worse than the best.
    float exploration = 0.14F;
    /// How far that time goes to the side's doubtful moves rather than to its rival's.
    float selfInterest = 0.3F;
    /// How firmly a side that is far ahead keeps to its best move.
    float resolve = 1.0F;
    /// Estimates are noisy, so a value is not only that of the best play. This share of it is the
    /// mean of what its visits found, and the next that of its children, by their visits.
    float visitShare = 0.25F;
    float childShare = 0.3F;
    /// Where a turn is a guess, the chance of being outguessed.
    float caution = 0.85F;
    /// How far a move is chosen against the rival's likely one, and not against its most harmful.
    float anticipation = 0.5F;
    /// What it is worth to a move to have had all the visits, and so to hold fewer surprises.
    float familiarity = 0.12F;
};

/// For judging a position, or playing both sides from one tree.
inline constexpr Tuning evenHanded{.selfInterest = 0, .caution = 0.5F};

/// A search for moves that are made at the same time. Each turn is a small matrix game, with a row
/// for each own move and a column for each of the rival's. The tree grows where both sides' best
/// moves lead, and what is still of use is kept from one turn to the next.
class GameTree {
public:
    /// Values are leads, as in Estimate. Those of proved wins and losses lie beyond 1 and -1, the
    /// further the sooner the game ends.
    static constexpr bool isWon(float value) { return value > 1; }
    static constexpr bool isLost(float value) { return value < -1; }

    struct Choice {
        Direction move;
        float value;
    };

    /// From a game that is not over.
    GameTree(const Game& game, Side side, const Tuning& tuning = {});

    /// Makes another such game the root.
    void moveTo(const Game& game, Side side);
    const Position& position() const { return position_; }
    /// Until the budget is spent, the result is known, or the tree is full.
    void grow(BudgetTracker& tracker);

    // The rest need a tree that has grown.

    /// It is won or lost only if the result can be forced without guessing.
    float value() const { return nodes_.front().value; }
    /// One for each safe move of either side, valued for that side. Both must have such a move.
    std::vector<Choice> choices(Side side) const;

private:
    enum class State : std::uint8_t { Open, AwaitsSolver, Settled };

    struct Place {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    struct Node {
        float value = 0;
        /// Of the values that its visits ended on.
        float mean = 0;
        float visits = 1;
        /// One over the square root of that.
        float doubt = 1;
        /// The children follow one another, row by row. A leaf has no rows.
        std::uint32_t firstChild = 0;
        std::uint8_t rows = 0;
        std::uint8_t columns = 0;
        /// Where the next visit goes.
        std::uint8_t nextRow : 2 = 0;
        std::uint8_t nextColumn : 2 = 0;
        State state = State::Open;

        std::size_t indexOf(Place child) const {
            return firstChild + child.row * columns + child.column;
        }
    };

    bool followLastTurn(const Game& game);
    void keepOnly(std::size_t root);
    Node leafHere() const;
    float visit(std::size_t index, BudgetTracker& tracker);
    float expand(std::size_t index, BudgetTracker& tracker);
    std::optional<Place> mostUrgentChild(const Node& node, const TurnMatrix& matrix) const;
    void update(Node& node, const TurnMatrix& matrix, float found) const;
    const Node& childOf(const Node& node, Place place) const { return nodes_[node.indexOf(place)]; }
    std::span<const Node> childrenOf(const Node& node) const {
        return std::span(nodes_).subspan(node.firstChild, std::size_t{node.rows} * node.columns);
    }
    TurnMatrix matrixOf(const Node& node) const;
    float meanOfChildren(const Node& node) const;
    float cautiousValue(const TurnMatrix& matrix) const;

    Tuning tuning_;
    Side side_;
    /// The root's, except during a visit.
    Position position_;
    /// The root first, and every node before its children.
    std::vector<Node> nodes_;
};

} // namespace quartet::duel
