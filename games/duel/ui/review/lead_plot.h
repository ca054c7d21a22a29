#pragma once

#include "games/duel/ai/review.h"

#include <QSlider>

namespace quartet::duel {

/// Who was ahead after each turn: blue above the middle, red below. It also chooses the turn.
class LeadPlot : public QSlider {
    Q_OBJECT

public:
    explicit LeadPlot(int turns);

    /// They may end before the match does.
    void setReviews(const std::vector<TurnReview>& reviews, std::optional<int> turningPoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotRect() const;
    QPointF pointOf(int turn, double blueChance) const;
    void paintLead(QPainter& painter, Side side) const;

    std::vector<TurnReview> reviews_;
    std::optional<int> turningPoint_;
};

} // namespace quartet::duel
