#pragma once

#include "common/core/random.h"
#include "common/core/simulation.h"
#include "games/snake/rules/arenas.h"
#include "games/snake/rules/field.h"

namespace quartet::snake {

/// The numbers of a party, with times in steps. Replays depend on them.
struct PartyTuning {
    int readySteps = 15;
    int tableSteps = 26;
    /// Shared out over the rivals, so that winning a round is worth the same with any number.
    int pointsForOutlasting = 12;
    int goldenPoints = 3;
    int growth = 2;
    int ghostSteps = 25;
    int frozenSteps = 8;
    int stepsBetweenPickUps = 30;
    int mostPickUps = 2;
    /// The tide comes at this step, or at most `tideAfterKnockOut` after a person has gone out.
    int tideAt = 200;
    int tideAfterKnockOut = 35;
    int tideWarning = 14;
    /// Then the leaders share the match, even short of the target.
    int mostRounds = 50;
};

/// A match of two to four snakes, in rounds. The waits before and after a round are steps like any
/// other, so they are paused, saved and replayed with the rest.
/// Result::score counts points, and Result::effort counts steps.
class PartyGame final : public Simulation {
public:
    static constexpr PartyTuning tuning{};

    enum class Stage { Ready, Running, Table };

    struct Seat {
        bool isPerson = true;
        int points = 0;
        /// How many of them it has made in this round.
        int roundPoints = 0;
        /// In this round, from 1, once it is over. Ties share the better place.
        int place = 0;
    };

    /// Without an arena, each round has another.
    PartyGame(std::vector<Seat> seats, int target, const Arena* arena, std::uint64_t seed);

    void step(std::span<const Direction> wanted);

    /// Its snakes are in the order of the seats.
    const Field& field() const { return field_; }
    const Arena& arena() const {
        return *tour_[static_cast<std::size_t>(round_ - 1) % tour_.size()];
    }
    const std::vector<Seat>& seats() const { return seats_; }
    const Seat& seat(int index) const { return seats_.at(static_cast<std::size_t>(index)); }
    int target() const { return target_; }
    /// From 1.
    int round() const { return round_; }
    Stage stage() const { return stage_; }
    /// The steps made since the stage began.
    int stageSteps() const { return stageSteps_; }
    /// In the match, from 1. Ties share the better place.
    int standingOf(int index) const;
    /// Whether there are people, and all of them are out of this round.
    bool areOnlyBotsLeft() const;

    void apply(std::span<const Action> actions) override;
    Result resultOf(int index) const override;
    std::uint64_t checksum() const override;

private:
    Field newField();
    void enter(Stage stage);
    void run();
    void eat(int index, FoodKind kind);
    void knockOut();
    void award(int index, int points);
    void endRound();
    void serveFood();
    void serve(FoodKind kind);

    std::vector<Seat> seats_;
    int target_;
    Random random_;
    std::vector<const Arena*> tour_;
    int round_ = 1;
    Field field_;
    CellSet pasture_;
    int tideAt_ = tuning.tideAt;
    Stage stage_ = Stage::Ready;
    int stageSteps_ = 0;
    int steps_ = 0;
    bool isOver_ = false;
};

} // namespace quartet::snake
