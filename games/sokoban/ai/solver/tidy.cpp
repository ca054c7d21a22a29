#include "games/sokoban/ai/solver/tidy.h"

#include "games/sokoban/ai/solver/walkthrough.h"

namespace quartet::sokoban::solver {
namespace {

/// In steps of the keeper.
constexpr int pushCost = 8;
constexpr int haulCost = 2;
/// How many hauls apart two may be, to be changed together.
constexpr int widestEdit = 60;
constexpr int farthestShift = 6;
constexpr int farthestTrade = 4;
constexpr int parkingTries = 6;

/// Hill climbing. An edit rewrites a stretch of hauls so that the boxes end up as before, and is
/// kept if the stretch can still be played and costs less.
class Tidier {
public:
    Tidier(const Course& course, Table<Haul> hauls, std::int64_t work, const Budget& budget);

    Table<Haul> run();

private:
    /// The state before a haul.
    struct Mark {
        Position position;
        int cost = 0;
        int pushes = 0;
    };

    bool isSpent() const {
        return walkthrough_.work() > work_ || budget_.obstacle() != Obstacle::None;
    }
    int costSoFar(int hauls) const;
    bool markFrom(int first);
    Table<Haul> stretch(int first, int last) const;
    bool tryEdit(int first, int last, Table<Haul> edited);
    int nextOfBox(int index) const;

    bool join(int first);
    bool repark(int first);
    bool swapBoxes(int first);
    bool shift(int first);
    bool sweep(bool (Tidier::*edit)(int));

    const Course& course_;
    std::int64_t work_;
    const Budget& budget_;
    Walkthrough walkthrough_;
    Room room_;
    Hauler hauler_;
    Table<Haul> hauls_;
    Table<Mark> marks_;
};

Tidier::Tidier(const Course& course, Table<Haul> hauls, std::int64_t work, const Budget& budget)
    : course_(course), work_(work), budget_(budget), walkthrough_(course), room_(course.maze),
      hauler_(room_), hauls_(std::move(hauls)) {
    marks_.push_back({course.maze.start()});
}

int Tidier::costSoFar(int hauls) const {
    return pushCost * walkthrough_.pushes() + static_cast<int>(walkthrough_.moves().size()) +
           haulCost * hauls;
}

bool Tidier::markFrom(int first) {
    marks_.resize(static_cast<std::size_t>(first) + 1);
    walkthrough_.restartAt(marks_[first].position);
    for (int index = first; index < hauls_.count(); ++index) {
        if (budget_.obstacle() != Obstacle::None || !walkthrough_.play(hauls_[index])) {
            return false;
        }
        marks_.push_back({walkthrough_.position(),
                          marks_[first].cost + costSoFar(index + 1 - first),
                          marks_[first].pushes + walkthrough_.pushes()});
    }
    return true;
}

Table<Haul> Tidier::stretch(int first, int last) const {
    Table<Haul> part;
    part.assign(hauls_.begin() + first, hauls_.begin() + last + 1);
    return part;
}

bool Tidier::tryEdit(int first, int last, Table<Haul> edited) {
    // The next haul is played too, since the walk to it may have changed.
    if (last + 1 < hauls_.count()) {
        edited.push_back(hauls_[++last]);
    }
    const Mark& end = marks_[last + 1];
    const bool isAtEnd = last + 1 == hauls_.count();
    walkthrough_.restartAt(marks_[first].position);
    Table<Haul> played;
    Table<Mark> marks;
    for (const Haul& haul : edited) {
        const int pushes = walkthrough_.pushes();
        if (isSpent() || !walkthrough_.play(haul)) {
            return false;
        }
        if (walkthrough_.pushes() > pushes) {
            played.push_back(haul);
            marks.push_back({walkthrough_.position(),
                             marks_[first].cost + costSoFar(played.count()),
                             marks_[first].pushes + walkthrough_.pushes()});
        }
        if (!marks.empty() && (marks.back().cost >= end.cost || marks.back().pushes > end.pushes)) {
            return false;
        }
    }
    if (played.empty() || (!isAtEnd && !walkthrough_.keeperReaches(end.position.keeper))) {
        return false;
    }
    const int cheaper = end.cost - marks.back().cost;
    const int shorter = end.pushes - marks.back().pushes;
    for (int index = last + 2; index < marks_.count(); ++index) {
        marks_[index].cost -= cheaper;
        marks_[index].pushes -= shorter;
    }
    marks_.insert(marks_.erase(marks_.begin() + first + 1, marks_.begin() + last + 2),
                  marks.begin(), marks.end());
    hauls_.insert(hauls_.erase(hauls_.begin() + first, hauls_.begin() + last + 1), played.begin(),
                  played.end());
    return true;
}

/// The next haul of the same box, or a negative number.
int Tidier::nextOfBox(int index) const {
    for (int next = index + 1; next < std::min(hauls_.count(), index + widestEdit); ++next) {
        if (hauls_[next].from == hauls_[index].to) {
            return next;
        }
    }
    return -1;
}

/// Makes one of two hauls of a box: at the time of the second, or else of the first.
bool Tidier::join(int first) {
    const int last = nextOfBox(first);
    if (last < 0) {
        return false;
    }
    const Haul joined{hauls_[first].from, hauls_[last].to, hauls_[last].side};
    Table<Haul> late = stretch(first + 1, last);
    late.back() = joined;
    Table<Haul> early = stretch(first, last - 1);
    early.front() = joined;
    return tryEdit(first, last, late) || tryEdit(first, last, early);
}

/// Leaves a box, between two of its hauls, somewhere that is less out of its way.
bool Tidier::repark(int first) {
    const int last = nextOfBox(first);
    if (last < 0) {
        return false;
    }
    Squares others = marks_[last].position.boxes;
    std::erase(others, hauls_[last].from);
    room_.arrange(others);
    hauler_.survey();
    Table<int> onward(course_.maze.area(), -1);
    for (const Stop& stop : hauler_.stopsFrom(std::array{hauls_[last].to}, Motion::Pull)) {
        onward[stop.square] = onward[stop.square] < 0 ? stop.distance : onward[stop.square];
    }
    const int now = marks_[first + 1].pushes - marks_[first].pushes + marks_[last + 1].pushes -
                    marks_[last].pushes;
    std::vector<std::tuple<int, Square, Side>> places;
    walkthrough_.restartAt(marks_[first].position);
    for (const Stop& stop : walkthrough_.stopsOf(hauls_[first].from)) {
        const int pushes = stop.distance + onward[stop.square];
        if (stop.distance > 0 && onward[stop.square] > 0 && pushes < now) {
            // A place where the box cuts no way is the likeliest to do.
            places.emplace_back(pushes + 6 * stop.parts + 3 * stop.bridges, stop.square, stop.side);
        }
    }
    std::ranges::sort(places);
    places.resize(std::min<std::size_t>(places.size(), parkingTries));
    return std::ranges::any_of(places, [&](const auto& place) {
        Table<Haul> edited = stretch(first, last);
        std::tie(std::ignore, edited.front().to, edited.front().side) = place;
        edited.back().from = edited.front().to;
        return tryEdit(first, last, edited);
    });
}

/// Boxes are alike, so two hauls may trade theirs. And where a later haul refills the square that
/// this one empties, that box may do this one's journey instead.
bool Tidier::swapBoxes(int first) {
    for (int last = first + 1; last < std::min(hauls_.count(), first + widestEdit); ++last) {
        Table<Haul> edited;
        if (hauls_[last].to == hauls_[first].from) {
            edited = stretch(first, last - 1);
        } else if (last - first <= farthestTrade && hauls_[last].from != hauls_[first].to) {
            edited = stretch(first, last);
            edited.back().from = hauls_[first].from;
        } else {
            continue;
        }
        edited.front().from = hauls_[last].from;
        if (tryEdit(first, last, edited)) {
            return true;
        }
    }
    return false;
}

/// Puts a haul off, or brings a later one forward to its place.
bool Tidier::shift(int first) {
    for (int last = first + 1; last < std::min(hauls_.count(), first + farthestShift); ++last) {
        Table<Haul> later = stretch(first, last);
        Table<Haul> sooner = later;
        std::ranges::rotate(later, later.begin() + 1);
        std::ranges::rotate(sooner, sooner.end() - 1);
        if (tryEdit(first, last, later) || (last > first + 1 && tryEdit(first, last, sooner))) {
            return true;
        }
    }
    return false;
}

bool Tidier::sweep(bool (Tidier::*edit)(int)) {
    bool hasImproved = false;
    for (int first = 0; first < hauls_.count() && !isSpent();) {
        if ((this->*edit)(first)) {
            hasImproved = true;
        } else {
            ++first;
        }
    }
    return hasImproved;
}

Table<Haul> Tidier::run() {
    for (bool goesOn = markFrom(0); goesOn;) {
        while (sweep(&Tidier::join)) {
        }
        goesOn = false;
        for (const auto edit : {&Tidier::repark, &Tidier::shift, &Tidier::swapBoxes}) {
            goesOn = sweep(edit) || goesOn;
        }
    }
    return hauls_;
}

} // namespace

Table<Haul> tidied(const Course& course, Table<Haul> hauls, std::int64_t work,
                   const Budget& budget) {
    return Tidier(course, std::move(hauls), work, budget).run();
}

} // namespace quartet::sokoban::solver
