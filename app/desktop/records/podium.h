#pragma once

#include "app/desktop/records/ranking_model.h"
#include "common/ui/widgets/page_parts.h"

namespace quartet {

/// The first three lines of a leaderboard, as a picture.
class Podium : public Panel {
public:
    void setLines(const QList<Ranked>& lines, Portraits portraits);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Ranked> lines_;
    Portraits portraits_;
};

} // namespace quartet
