#pragma once

#include "games/snake/ai/position.h"

namespace quartet::snake {

/// A beam search over routes from the head that do not cross themselves. All routes grow together,
/// a step at a time, so it finds those that pass time until the tail has made way, which a search
/// for shortest paths cannot. Of the routes that end on one square, only the best is kept.
class Beam {
public:
    /// An index among the tips of one step, which are at most as many as the squares.
    using Place = std::uint16_t;

    /// What the caller makes of a route.
    struct Rating {
        /// Lower is better.
        float rank = 0;
        /// Notes that the caller carries along the route.
        float cost = 0;
        int arrival = 0;
    };

    /// The end of a route.
    struct Tip {
        Square square = 0;
        Rating rating;
        /// Its place among the tips, and that of the tip it grew from.
        Place place = 0;
        Place parent = 0;

        /// Best first. Ties go by square, so that every standard library sorts alike.
        std::pair<float, Square> order() const { return {rating.rank, square}; }
    };

    /// Keeps references to the network and the timetable.
    Beam(const Network& network, const Timetable& vacancy, Square head);

    /// The length of every route.
    int steps() const { return static_cast<int>(layerStarts_.size()); }
    std::span<const Tip> tips() const { return tips_; }
    bool hasEntered(const Tip& tip, Square square) const {
        return (entered_[tip.place * wordsPerTip_ + square / wordBits] & bitOf(square)) != 0;
    }
    Path routeOf(const Tip& tip) const;

    /// Makes the routes one step longer, and keeps the best `width`. `rate(tip, next)` gives the
    /// longer route's rating, or nothing to drop it. If none would be left, it returns false and
    /// changes nothing.
    template <typename Rate>
    bool grow(int width, Rate rate) {
        const int step = steps() + 1;
        for (const Tip& tip : tips_) {
            for (const Square next : network_[tip.square]) {
                if (vacancy_[next] > step || hasEntered(tip, next)) {
                    continue;
                }
                if (const std::optional<Rating> rating = rate(tip, next)) {
                    offer(next, *rating, tip.place);
                }
            }
        }
        return adoptShoots(static_cast<std::size_t>(width));
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = std::numeric_limits<Word>::digits;
    static Word bitOf(Square square) { return Word{1} << (square % wordBits); }

    struct Footprint {
        Square square = 0;
        Place parent = 0;
    };

    void offer(Square square, Rating rating, Place parent) {
        // The index is never cleared: a stale entry points past the end, or to another square.
        Place& place = shootOnSquare_[square];
        if (place >= shoots_.size() || shoots_[place].square != square) {
            place = static_cast<Place>(shoots_.size());
            shoots_.emplace_back().square = square;
        } else if (rating.rank >= shoots_[place].rating.rank) {
            return;
        }
        shoots_[place].rating = rating;
        shoots_[place].parent = parent;
    }
    void thinShoots(std::size_t width);
    bool adoptShoots(std::size_t width);

    const Network& network_;
    const Timetable& vacancy_;
    std::size_t wordsPerTip_;
    std::vector<Tip> tips_;
    /// For each tip, a bit for each square of its route.
    std::vector<Word> entered_;
    /// The tips of every step so far, one layer after another.
    std::vector<Footprint> footprints_;
    std::vector<std::size_t> layerStarts_;

    /// The next step's tips. These buffers are members only to be reused.
    std::vector<Tip> shoots_;
    std::vector<Word> shootsEntered_;
    std::vector<Place> shootOnSquare_;
    std::vector<std::pair<float, Square>> ranking_;
};

} // namespace quartet::snake
