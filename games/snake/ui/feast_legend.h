#pragma once

#include "common/ui/widgets/bar.h"

namespace quartet::snake {

/// Each of Feast's foods and its rocks, with what they do.
class FeastLegend : public Bar {
    Q_OBJECT

public:
    FeastLegend();

private:
    void addEntry(const std::function<void(QPainter&)>& paint,
                  const std::function<std::pair<QString, QString>()>& texts);
};

} // namespace quartet::snake
