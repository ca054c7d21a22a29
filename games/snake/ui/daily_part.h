#pragma once

#include "common/ui/play/daily_provider.h"

namespace quartet::snake {

class DailyPart : public DailyProvider {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::DailyPart)

public:
    std::optional<Setup> makeDaily(Day day, const std::stop_token& stop) const override;
    Phrase dailyTitle(Day day) const override;
    QString dailyTask(Day day) const override;
    PaintPicture dailyPicture(const Setup& daily) const override;
    std::optional<int> dailyStars(const Setup& daily, const Result& won) const override;
};

} // namespace quartet::snake
