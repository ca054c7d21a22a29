#include "games/duel/ai/game_tree.h"

#include "games/duel/ai/endgame.h"
#include "games/duel/ai/evaluation.h"

#include <cmath>
#include <utility>

namespace quartet::duel {
namespace {

/// 48 MB.
constexpr std::size_t mostNodes = 2'000'000;

/// The steps that the solver may try for one path.
constexpr int solverEffort = 120;
constexpr int solverStepsPerNode = 40;

/// A lead that is seldom lost again.
constexpr float farAhead = 0.7F;

/// A move that risks this much more than the rival's safest is an eighth as likely.
constexpr float unlikelyRisk = 0.1F;

float valueOf(Score proved) {
    const auto soonness = static_cast<float>(std::abs(proved) - winOn(1000));
    return proved == drawn ? 0 : std::copysign(1 + soonness / 10'000, static_cast<float>(proved));
}

} // namespace

GameTree::GameTree(const Game& game, Side side, const Tuning& tuning)
    : tuning_(tuning), side_(side), position_(game), nodes_{leafHere()} {}

void GameTree::moveTo(const Game& game, Side side) {
    Position position(game);
    const bool isKnown = side == side_ && followLastTurn(game) && position_ == position;
    side_ = side;
    position_ = std::move(position);
    if (!isKnown) {
        nodes_.assign(1, leafHere());
    }
}

bool GameTree::followLastTurn(const Game& game) {
    const Node root = nodes_.front();
    if (root.rows == 0 || game.turns() != position_.turns() + 1) {
        return false;
    }
    const auto played = [&](Side side) { return std::get<Direction>(game.history().back()[side]); };
    const auto placeOf = [&](Side side) {
        const MoveSet moves = position_.safeMoves(side);
        return static_cast<std::size_t>(std::ranges::find(moves, played(side)) - moves.begin());
    };
    const Place place{placeOf(side_), placeOf(other(side_))};
    if (place.row == root.rows || place.column == root.columns) {
        return false;
    }
    position_.play(side_, played(side_), played(other(side_)));
    keepOnly(root.indexOf(place));
    return true;
}

/// In place, since a second tree would double the memory.
void GameTree::keepOnly(std::size_t root) {
    constexpr std::uint32_t dropped = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> newParents(nodes_.size(), dropped);
    std::uint32_t kept = 0;
    const auto keep = [&](std::size_t index) {
        const Node node = nodes_[index];
        std::fill_n(newParents.begin() + node.firstChild, node.rows * node.columns, kept);
        nodes_[kept++] = node;
    };
    keep(root);
    for (std::size_t index = root + 1; index < nodes_.size(); ++index) {
        if (const std::uint32_t parent = newParents[index]; parent != dropped) {
            if (parent != newParents[index - 1]) {
                nodes_[parent].firstChild = kept;
            }
            keep(index);
        }
    }
    nodes_.resize(kept);
}

void GameTree::grow(BudgetTracker& tracker) {
    if (position_.safeMoves(Side::Blue).empty() || position_.safeMoves(Side::Red).empty()) {
        return;
    }
    if (nodes_.front().rows == 0) {
        // The solver may have settled it, but has not said by which move.
        nodes_.front().state = State::Open;
        expand(0, tracker);
    }
    while (!tracker.isSpent() && nodes_.front().state != State::Settled &&
           nodes_.size() < mostNodes) {
        visit(0, tracker);
    }
}

GameTree::Node GameTree::leafHere() const {
    if (const auto result = resultIfTrapped(position_, position_.safeMoves(side_),
                                            position_.safeMoves(other(side_)))) {
        return {.value = valueOf(*result), .state = State::Settled};
    }
    const auto [lead, isCramped] = evaluate(position_, side_);
    return {.value = lead, .mean = lead, .state = isCramped ? State::AwaitsSolver : State::Open};
}

/// Expands one leaf at or below the node, and returns what that leaf is then worth.
float GameTree::visit(std::size_t index, BudgetTracker& tracker) {
    if (nodes_[index].rows == 0) {
        return expand(index, tracker);
    }
    const Place place{nodes_[index].nextRow, nodes_[index].nextColumn};
    position_.play(side_, position_.safeMoves(side_)[place.row],
                   position_.safeMoves(other(side_))[place.column]);
    const float found = visit(nodes_[index].indexOf(place), tracker);
    position_.takeBack();
    update(nodes_[index], matrixOf(nodes_[index]), found);
    return found;
}

float GameTree::expand(std::size_t index, BudgetTracker& tracker) {
    Node node = nodes_[index];
    if (std::exchange(node.state, State::Open) == State::AwaitsSolver) {
        const EndgameResult endgame = solveEndgame(position_, side_, solverEffort);
        tracker.spend(1 + endgame.effort / solverStepsPerNode);
        if (endgame.score) {
            nodes_[index] = {.value = valueOf(*endgame.score), .state = State::Settled};
            return nodes_[index].value;
        }
    }
    const MoveSet moves = position_.safeMoves(side_);
    const MoveSet replies = position_.safeMoves(other(side_));
    node.firstChild = static_cast<std::uint32_t>(nodes_.size());
    node.rows = static_cast<std::uint8_t>(moves.size());
    node.columns = static_cast<std::uint8_t>(replies.size());
    for (const Direction move : moves) {
        for (const Direction reply : replies) {
            position_.play(side_, move, reply);
            nodes_.push_back(leafHere());
            position_.takeBack();
            tracker.spend();
        }
    }
    const TurnMatrix matrix = matrixOf(node);
    const float found = cautiousValue(matrix);
    update(node, matrix, found);
    nodes_[index] = node;
    return found;
}

TurnMatrix GameTree::matrixOf(const Node& node) const {
    return {node.rows, node.columns, [&](std::size_t row, std::size_t column) {
                return childOf(node, {row, column}).value;
            }};
}

float GameTree::cautiousValue(const TurnMatrix& matrix) const {
    return matrix.ceiling() + tuning_.caution * (matrix.floor() - matrix.ceiling());
}

float GameTree::meanOfChildren(const Node& node) const {
    float total = 0;
    float visits = 0;
    for (const Node& child : childrenOf(node)) {
        total += child.visits * std::clamp(child.value, -1.0F, 1.0F);
        visits += child.visits;
    }
    return total / visits;
}

/// The unsettled pair of moves that both sides like, or that has been looked at least.
std::optional<GameTree::Place> GameTree::mostUrgentChild(const Node& node,
                                                         const TurnMatrix& matrix) const {
    // It grows as the visits to the power of 3/8.
    const float fourthRoot = 1 / std::sqrt(node.doubt);
    const float curiosity = tuning_.exploration * fourthRoot * std::sqrt(fourthRoot);
    // One good move is enough to prove a win, so a side that is far ahead keeps to its best.
    const auto penalty = [&](float risk, float weight, float lead) {
        return weight * risk + (risk > 0 ? tuning_.resolve * std::max(lead - farAhead, 0.0F) : 0);
    };
    std::optional<Place> best;
    float most = std::numeric_limits<float>::lowest();
    for (std::size_t row = 0; row < node.rows; ++row) {
        const float rowPenalty =
            penalty(matrix.riskOfRow(row), 1 - tuning_.selfInterest, matrix.floor());
        for (std::size_t column = 0; column < node.columns; ++column) {
            const Node& child = childOf(node, {row, column});
            const float urgency =
                curiosity * child.doubt - rowPenalty -
                penalty(matrix.riskOfColumn(column), 1 + tuning_.selfInterest, -matrix.ceiling());
            if (urgency > most && child.state != State::Settled) {
                most = urgency;
                best = {row, column};
            }
        }
    }
    return best;
}

void GameTree::update(Node& node, const TurnMatrix& matrix, float found) const {
    if (isWon(matrix.floor()) || isLost(matrix.ceiling())) {
        node.value = isWon(matrix.floor()) ? matrix.floor() : matrix.ceiling();
        node.state = State::Settled;
        return;
    }
    node.visits += 1;
    node.mean += (found - node.mean) / node.visits;
    node.doubt = 1 / std::sqrt(node.visits);
    float value = cautiousValue(matrix);
    if (const std::optional<Place> next = mostUrgentChild(node, matrix)) {
        node.nextRow = next->row & 3U;
        node.nextColumn = next->column & 3U;
        value += tuning_.visitShare * (node.mean - value) +
                 tuning_.childShare * (meanOfChildren(node) - value);
    } else {
        node.state = State::Settled;
    }
    // Whatever needs a lucky guess is not proved.
    node.value = std::clamp(value, -1.0F, 1.0F);
}

std::vector<GameTree::Choice> GameTree::choices(Side side) const {
    const Node& root = nodes_.front();
    const auto childAt = [&](std::size_t move, std::size_t reply) {
        return childOf(root, side == side_ ? Place{move, reply} : Place{reply, move});
    };
    const auto valueAt = [&](std::size_t move, std::size_t reply) {
        return side == side_ ? childAt(move, reply).value : -childAt(move, reply).value;
    };
    const MoveSet moves = position_.safeMoves(side);
    const std::size_t replies = position_.safeMoves(other(side)).size();
    const TurnMatrix matrix(moves.size(), replies, valueAt);
    std::vector<Choice> choices;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        float total = 0;
        float weights = 0;
        float visits = 0;
        for (std::size_t reply = 0; reply < replies; ++reply) {
            const float oddness = 1 + matrix.riskOfColumn(reply) / unlikelyRisk;
            const float weight = 1 / (oddness * oddness * oddness);
            total += weight * valueAt(move, reply);
            weights += weight;
            visits += childAt(move, reply).visits;
        }
        const float worst = matrix.worstOfRow(move);
        const float hoped = worst + tuning_.anticipation * (total / weights - worst);
        const float trust = isLost(worst) ? 0 : tuning_.familiarity * visits / root.visits;
        choices.push_back({moves[move], isWon(worst) ? worst : std::min(hoped + trust, 1.0F)});
    }
    return choices;
}

} // namespace quartet::duel
