#pragma once

#include "common/storage/history.h"

#include <QWidget>

namespace quartet {

/// A figure after each game, evenly spaced, over the dates of the first and the last.
class HistoryPlot : public QWidget {
    Q_OBJECT

public:
    HistoryPlot();

    void setMoments(const QList<Moment>& moments);
    const QList<Moment>& moments() const { return moments_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Round values, a whole number of `step`s apart, that enclose all the moments.
    struct Scale {
        double low = 0;
        double high = 1;
        double step = 1;
    };

    Scale scale() const;
    void paintAxes(QPainter& painter, const QRectF& area, const Scale& scale) const;
    void paintCurve(QPainter& painter, const QRectF& area, const Scale& scale) const;

    QList<Moment> moments_;
};

} // namespace quartet
