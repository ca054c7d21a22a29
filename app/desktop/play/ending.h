#pragma once

#include "common/core/mode.h"
#include "common/storage/matches.h"

#include <QCoreApplication>

namespace quartet {

/// How a game ended, and what that means to the player.
struct Ending {
    Q_DECLARE_TR_FUNCTIONS(quartet::Ending)

public:
    struct RaceResult {
        bool isWon = false;
        QString comparison;
    };

    Category category;
    Mode mode;
    QString verdict;
    QString explanation;
    Result result;
    /// In this category, before this game.
    std::optional<Result> formerBest{};
    /// The game's own words for comparison(), if it has any.
    QString ownComparison{};
    bool hasNextLevel = false;
    /// For a mode without best scores, unless it could not be stored.
    std::optional<Match> match{};
    /// The highest that the player had before this match.
    std::optional<double> formerBestRating{};
    std::optional<int> stars{};
    bool canPlayAgain = true;
    bool canReview = false;
    bool canRaceBest = false;
    std::optional<RaceResult> race{};
    /// What the way back into a lost game is called, if there is one.
    QString retryLabel{};
    /// Of a game of the day, to be passed on.
    std::optional<QString> resultLine{};

    /// A first result beats nothing, so it is none.
    bool setsRecord() const;
    bool isVictory() const;
    /// A sentence on how it stands to the player's best; empty if it cannot be compared.
    QString comparison() const;

private:
    QString timeComparison() const;
    QString ratingComparison() const;
};

} // namespace quartet
