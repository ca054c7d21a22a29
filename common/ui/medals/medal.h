#pragma once

#include "common/storage/feat_record.h"
#include "common/ui/medals/emblem.h"

namespace quartet {

class Store;

/// How far a player has come towards a medal.
struct MedalProgress {
    /// At most what is needed.
    int done = 0;
    int needed = 1;
    /// Invalid unless it is earned, and the day is known.
    QDateTime earnedAt{};

    bool isEarned() const { return done >= needed; }
};

/// What a medal asks for: that the best of a feat reaches `needed` or, where `feat` ends in a
/// slash, that so many different feats start with it.
struct MedalGoal {
    std::string_view feat;
    int needed = 1;

    MedalProgress progressIn(const FeatRecord& record) const;
};

struct Medal {
    /// How hard it is. Each has a rim of another shape.
    enum class Metal { Bronze, Silver, Gold };

    /// Unique in the suite.
    QString id;
    Metal metal = Metal::Bronze;
    MedalGoal goal;
    QString name;
    /// What to do, in one sentence.
    QString task;
    Emblem emblem;
};

/// The medals of one game, and where the feats for them are found.
struct GameMedals {
    std::string game;
    /// In the player's language, the easiest first.
    QList<Medal> (*list)() = nullptr;
    /// It may read level files, so it is called in the background.
    FeatFinder (*makeFinder)() = nullptr;
    /// What the store's profile has done, as far as that is kept outside results and saves.
    Feats (*otherFeats)(Store&) = nullptr;
};

} // namespace quartet
