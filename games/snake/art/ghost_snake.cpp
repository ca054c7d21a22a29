#include "games/snake/art/ghost_snake.h"

#include "common/ui/graphics/curves.h"

#include <ranges>

namespace quartet::snake {
namespace {

constexpr std::size_t posesKept = 5;
constexpr double stepsToFade = 5;
constexpr QRgb ink = 0x2A2F5E;

/// The dark rim shows on a light lawn, and the pale middle on a dark one.
void paintBead(QPainter& painter, double radius) {
    const QPainterPath bead = circlePath({}, radius);
    fillCurve(painter, bead, withAlpha(Qt::white, 0.38));
    strokeCurve(painter, bead, 0.04, withAlpha(ink, 0.42));
}

void paintHead(QPainter& painter, Direction heading) {
    const QPointF ahead = toPoint(offset(heading));
    paintBead(painter, 0.42);
    for (const double side : {-0.17, 0.17}) {
        fillCurve(painter, circlePath(ahead * 0.12 + QPointF(ahead.y(), ahead.x()) * side, 0.075),
                  withAlpha(ink, 0.6));
    }
}

} // namespace

void GhostSnake::follow(Pose pose) {
    poses_.push_back(std::move(pose));
    if (poses_.size() > posesKept) {
        poses_.pop_front();
    }
}

void GhostSnake::paint(QPainter& painter, const GridLayout& layout, double time) {
    if (poses_.empty()) {
        return;
    }
    const auto pose = std::ranges::find_if(poses_.begin(), poses_.end() - 1,
                                           [time](const Pose& each) { return each.time >= time; });
    const int length = pose == poses_.begin() ? 1 : pose->time - std::prev(pose)->time;
    const double stepsPast = (time - pose->time) / length;
    const double opacity = clamp01(1 - stepsPast / stepsToFade);
    if (opacity == 0) {
        return;
    }
    const auto placeOf = [toGo = pose->hasMoved ? clamp01(-stepsPast) : 0](const Segment& segment) {
        return toPoint(segment.cell) - toPoint(offset(segment.heading)) * toGo;
    };
    const Sprite& bead = bead_.get(layout.cell, [&] {
        return Sprite::forCell(layout.cell, 0.3, [](QPainter& on) { paintBead(on, 0.27); });
    });

    const PainterScope scope(painter);
    painter.setClipRect(layout.rect(), Qt::IntersectClip);
    painter.setOpacity(opacity);
    for (const Segment& segment : pose->body | std::views::drop(1)) {
        bead.copyTo(painter, layout.origin + (placeOf(segment) * layout.cell).toPoint());
    }
    layout.useCellUnits(painter);
    painter.translate(placeOf(pose->body.front()));
    paintHead(painter, pose->body.front().heading);
}

} // namespace quartet::snake
