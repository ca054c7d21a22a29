#pragma once

#include <QWidget>

namespace quartet::duel {

/// The course of a comparison: its log-likelihood ratio between the two bounds that end it.
class RatioPlot : public QWidget {
    Q_OBJECT

public:
    RatioPlot();

    /// One for each pair of games.
    void setRatios(const QList<double>& ratios);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotRect() const;
    QPointF pointOf(qsizetype pairs, double ratio) const;
    void paintBounds(QPainter& painter) const;
    void paintCourse(QPainter& painter) const;

    QList<double> ratios_;
    /// How many pairs the width stands for.
    qsizetype span_ = 0;
};

} // namespace quartet::duel
