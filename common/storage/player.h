#pragma once

#include "common/core/setup.h"

#include <QString>

#include <chrono>

namespace quartet {

/// How to run an outside bot.
struct BotProgram {
    /// Split into words, and started without a shell.
    QString command{};
    std::chrono::milliseconds moveLimit{1000};
    /// Most bots read to the end of their input, so it is closed after each request unless set.
    bool keepsInputOpen = false;

    bool operator==(const BotProgram&) const = default;
};

/// A profile or a bot.
struct Player {
    static constexpr double firstRating = 1500;
    static constexpr int longestName = 32;

    Participant participant;
    /// Only an outside bot has one.
    BotProgram program{};
    double rating = firstRating;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    QString name() const { return QString::fromStdString(participant.name); }
    int matches() const { return wins + draws + losses; }
};

} // namespace quartet
