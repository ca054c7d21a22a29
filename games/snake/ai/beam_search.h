#pragma once

#include "games/snake/ai/position.h"

namespace quartet::snake {

/// A beam search over routes from the head that do not cross themselves. All routes grow together,
/// a step at a time, so it finds those that pass time until the tail has made way, which a search
/// for shortest paths cannot. Of the routes that end on one square, only the best is kept.
class BeamSearch {
public:
    /// An index among the nodes of one step, which are at most as many as the squares.
    using Place = std::uint16_t;

    /// What the caller makes of a route.
    struct Evaluation {
        /// Lower is better.
        float rank = 0;
        /// Notes that the caller carries along the route.
        float cost = 0;
        int arrival = 0;
    };

    /// The end of a route.
    struct Node {
        Square square = 0;
        Evaluation evaluation;
        /// Its place among the nodes, and that of the node it grew from.
        Place place = 0;
        Place parent = 0;

        /// Best first. Ties go by square, so that every standard library sorts alike.
        std::pair<float, Square> order() const { return {evaluation.rank, square}; }
    };

    /// Keeps references to the adjacency list and the vacancies.
    BeamSearch(const AdjacencyList& adjacency, const StepCounts& vacancy, Square head);

    /// The length of every route.
    int steps() const { return static_cast<int>(layerStarts_.size()); }
    std::span<const Node> nodes() const { return nodes_; }
    bool hasEntered(const Node& node, Square square) const {
        return (entered_[node.place * wordsPerNode_ + square / wordBits] & bitOf(square)) != 0;
    }
    Path routeOf(const Node& node) const;

    /// Makes the routes one step longer, and keeps the best `width`. `evaluate(node, next)` gives
    /// the longer route's evaluation, or nothing to drop it. If none would be left, it returns
    /// false and changes nothing.
    template <typename Rate>
    bool grow(int width, Rate evaluate) {
        const int step = steps() + 1;
        for (const Node& node : nodes_) {
            for (const Square next : adjacency_[node.square]) {
                if (vacancy_[next] > step || hasEntered(node, next)) {
                    continue;
                }
                if (const std::optional<Evaluation> evaluation = evaluate(node, next)) {
                    offer(next, *evaluation, node.place);
                }
            }
        }
        return adoptCandidates(static_cast<std::size_t>(width));
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = std::numeric_limits<Word>::digits;
    static Word bitOf(Square square) { return Word{1} << (square % wordBits); }

    struct BackPointer {
        Square square = 0;
        Place parent = 0;
    };

    void offer(Square square, Evaluation evaluation, Place parent) {
        // The index is never cleared: a stale entry points past the end, or to another square.
        Place& place = candidateOnSquare_[square];
        if (place >= candidates_.size() || candidates_[place].square != square) {
            place = static_cast<Place>(candidates_.size());
            candidates_.emplace_back().square = square;
        } else if (evaluation.rank >= candidates_[place].evaluation.rank) {
            return;
        }
        candidates_[place].evaluation = evaluation;
        candidates_[place].parent = parent;
    }
    void pruneCandidates(std::size_t width);
    bool adoptCandidates(std::size_t width);

    const AdjacencyList& adjacency_;
    const StepCounts& vacancy_;
    std::size_t wordsPerNode_;
    std::vector<Node> nodes_;
    /// For each node, a bit for each square of its route.
    std::vector<Word> entered_;
    /// The nodes of every step so far, one layer after another.
    std::vector<BackPointer> backPointers_;
    std::vector<std::size_t> layerStarts_;

    /// The next step's nodes. These buffers are members only to be reused.
    std::vector<Node> candidates_;
    std::vector<Word> candidatesEntered_;
    std::vector<Place> candidateOnSquare_;
    std::vector<std::pair<float, Square>> ranking_;
};

} // namespace quartet::snake
