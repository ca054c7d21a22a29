#include "games/sokoban/editor/survey.h"

#include "games/sokoban/rules/deadlocks.h"

#include <algorithm>

namespace quartet::sokoban::editor {
namespace {

using Kind = Problem::Kind;

template <typename Test>
std::vector<Cell> cellsWhere(const Draft& draft, Test test) {
    std::vector<Cell> cells;
    draft.size().forEachCell([&](Cell cell) {
        if (test(cell, draft.at(cell))) {
            cells.push_back(cell);
        }
    });
    return cells;
}

bool isOnRim(Cell cell, const QRect& bounds) {
    return bounds.contains(cell.x, cell.y) && !bounds.contains(cell.x, cell.y, true);
}

/// Everywhere that one can walk to from some squares. Like the game, it stays within the bounds
/// of the drawing, and takes no notice of crates.
class Flood {
public:
    Flood(const Draft& draft, const QRect& bounds, const std::vector<Cell>& sources)
        : size_(draft.size()), reached_(size_), nearestFirst_(sources),
          previous_(static_cast<std::size_t>(size_.area())) {
        for (const Cell source : sources) {
            reached_.insert(source);
            previous_[size_.indexOf(source)] = source;
        }
        for (std::size_t done = 0; done < nearestFirst_.size(); ++done) {
            const Cell cell = nearestFirst_[done];
            for (const Direction direction : allDirections) {
                const Cell next = cell + direction;
                if (!reached_.contains(next) && draft.at(next).piece != Piece::Wall &&
                    bounds.contains(next.x, next.y)) {
                    reached_.insert(next);
                    previous_[size_.indexOf(next)] = cell;
                    nearestFirst_.push_back(next);
                }
            }
        }
    }

    const CellSet& reached() const { return reached_; }

    /// The shortest way from the rim back to a source, or nothing if the walls leave none.
    std::vector<Cell> wayOut(const QRect& bounds) const {
        const auto exit =
            std::ranges::find_if(nearestFirst_, [&](Cell cell) { return isOnRim(cell, bounds); });
        if (exit == nearestFirst_.end()) {
            return {};
        }
        std::vector way{*exit};
        while (previous_[size_.indexOf(way.back())] != way.back()) {
            way.push_back(previous_[size_.indexOf(way.back())]);
        }
        return way;
    }

private:
    GridSize size_;
    CellSet reached_;
    std::vector<Cell> nearestFirst_;
    std::vector<Cell> previous_;
};

CellSet enclosedBy(const Draft& draft, const QRect& bounds) {
    const Flood outside(draft, bounds, cellsWhere(draft, [&](Cell cell, Square square) {
                            return square.piece != Piece::Wall && isOnRim(cell, bounds);
                        }));
    CellSet enclosed(draft.size());
    draft.size().forEachCell([&](Cell cell) {
        if (bounds.contains(cell.x, cell.y) && draft.at(cell).piece != Piece::Wall &&
            !outside.reached().contains(cell)) {
            enclosed.insert(cell);
        }
    });
    return enclosed;
}

std::vector<Cell> stuckCrates(const Draft& draft, const CellSet& floor, Cell keeper) {
    const CellSet none(draft.size());
    Board board{draft.size(), none, floor, none, none, keeper};
    draft.size().forEachCell([&](Cell cell) {
        const Square square = draft.at(cell);
        if (square.isGoal) {
            board.goals.insert(cell);
        }
        if (square.piece == Piece::Crate) {
            board.boxes.insert(cell);
        } else if (square.piece == Piece::Wall) {
            board.walls.insert(cell);
        }
    });
    // While drawing, too few goals is a problem of its own.
    const auto deadlock = DeadlockFinder(board).find(board.boxes);
    return deadlock && deadlock->kind != Deadlock::Kind::Crowded ? deadlock->boxes
                                                                 : std::vector<Cell>();
}

/// Counts the crates and goals that `matter`, and reports on their numbers.
template <typename Matters>
void countPieces(Survey& survey, const Draft& draft, Matters matters) {
    int placed = 0;
    draft.size().forEachCell([&](Cell cell) {
        const Square square = matters(cell) ? draft.at(cell) : Square();
        survey.crates += square.piece == Piece::Crate ? 1 : 0;
        survey.goals += square.isGoal ? 1 : 0;
        placed += square == Square{Piece::Crate, true} ? 1 : 0;
    });
    if (survey.crates != survey.goals) {
        survey.problems.push_back({Kind::Unequal});
    } else if (survey.crates == 0) {
        survey.problems.push_back({Kind::NoCrates});
    } else if (placed == survey.crates) {
        survey.problems.push_back({Kind::AlreadySolved});
    }
}

void surveyWithKeepers(Survey& survey, const Draft& draft, const std::vector<Cell>& keepers) {
    const auto report = [&](Kind kind, const std::vector<Cell>& cells) {
        if (!cells.empty()) {
            survey.problems.push_back({kind, cells});
        }
    };
    const QRect bounds = draft.bounds();
    const Flood flood(draft, bounds, keepers);
    survey.floor = flood.reached();
    countPieces(survey, draft, [&](Cell cell) { return survey.floor.contains(cell); });
    if (keepers.size() > 1) {
        report(Kind::SeveralKeepers, keepers);
    }
    report(Kind::OutOfReach, cellsWhere(draft, [&](Cell cell, Square square) {
               return (square.isGoal || square.piece == Piece::Crate) &&
                      !survey.floor.contains(cell);
           }));
    const std::vector<Cell> wayOut = flood.wayOut(bounds);
    report(Kind::NotEnclosed, wayOut);
    // Before there are walls and a goal, nearly every crate would be called stuck.
    if (wayOut.empty() && survey.goals > 0) {
        report(Kind::Stuck, stuckCrates(draft, survey.floor, keepers.front()));
    }
}

} // namespace

Survey Survey::of(const Draft& draft) {
    Survey survey;
    const std::vector<Cell> keepers =
        cellsWhere(draft, [](Cell, Square square) { return square.piece == Piece::Keeper; });
    if (keepers.empty()) {
        survey.floor = enclosedBy(draft, draft.bounds());
        survey.problems.push_back({Kind::NoKeeper});
        countPieces(survey, draft, [](Cell) { return true; });
    } else {
        surveyWithKeepers(survey, draft, keepers);
    }
    std::ranges::sort(survey.problems, {}, &Problem::kind);
    return survey;
}

} // namespace quartet::sokoban::editor
