#pragma once

#include "common/storage/dates.h"
#include "common/ui/graphics/picture.h"
#include "common/ui/play/app_services.h"

#include <QCoreApplication>

#include <stop_token>

namespace quartet {

/// The part of a GameModule that has a game of the day, which the Today page shows.
class DailyProvider {
    Q_DECLARE_TR_FUNCTIONS(quartet::DailyProvider)

public:
    virtual ~DailyProvider() = default;

    /// The same on every machine. It takes a moment, so any thread may ask. Empty only if stopped.
    virtual std::optional<Setup> makeDaily(Day day, const std::stop_token& stop) const = 0;

    virtual Phrase dailyTitle(Day day) const = 0;
    /// What it asks of the player, in a few words.
    virtual QString dailyTask(Day day) const = 0;
    virtual PaintPicture dailyPicture(const Setup& daily) const = 0;
    /// Of three, where its result alone decides them.
    virtual std::optional<int> dailyStars(const Setup& /*daily*/, const Result& /*won*/) const {
        return std::nullopt;
    }

    /// Such as "Daily · 31 Jan 2027".
    static QString dailyName(const Category& daily);
    /// Today, unless the category names another day.
    static Day wantedDay(const Category& wanted, const AppServices& services);
};

} // namespace quartet
