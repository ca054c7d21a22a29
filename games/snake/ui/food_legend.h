#pragma once

#include "common/ui/widgets/bar.h"

#include <memory>

namespace quartet::snake {

/// Each of the foods of a mode, with what it does.
class FoodLegend : public Bar {
    Q_OBJECT

public:
    static std::unique_ptr<FoodLegend> forFeast();
    static std::unique_ptr<FoodLegend> forParty();

    FoodLegend();

private:
    void addEntry(const std::function<void(QPainter&)>& paint,
                  const std::function<std::pair<QString, QString>()>& texts);
};

} // namespace quartet::snake
