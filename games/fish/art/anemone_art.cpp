#include "games/fish/art/anemone_art.h"

#include "common/ui/graphics/painting.h"

#include <QtMath>

namespace quartet::fish {
namespace {

constexpr double neckWidth = 7;
constexpr int phasesPerPixel = 4;
/// How far an edge may jump from one slice to the next: in pixels or, where they are too small to
/// be told apart, in world units.
constexpr double jumpInPixels = 0.5;
constexpr double jumpInUnits = 0.28;

struct Shades {
    QColor root;
    QColor middle;
    QColor neck;
};

QColor tipOf(const Daylight& day, AnemoneLook look) {
    return day.tips.at(static_cast<std::size_t>(look.kind));
}

Shades shadesOf(const Daylight& day, AnemoneLook look) {
    const double nearness = 0.34 + 0.26 * look.row;
    const QColor tip = tipOf(day, look);
    const QColor flesh = mix(tip, QColor(0x4A1FA8), 0.55);
    return {mix(day.water[4], flesh, 0.1 * nearness),
            mix(day.water[3], flesh, nearness * (0.8 - 0.35 * day.glow)),
            mix(day.water[3], mix(tip, flesh, 0.25), nearness)};
}

double halfWidthAt(double up) {
    return std::lerp(stalkWidth, neckWidth, up * (1.3 - 0.3 * up)) / 2;
}

/// A strip along a stalk, whose own edges are at -1 and 1. Its tip is at y = 0 and its root at 1.
QPolygonF stripOf(double left, double right) {
    constexpr int pieces = 12;
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double up = static_cast<double>(piece) / pieces;
        outline.prepend({left * halfWidthAt(up), 1 - up});
        outline.append({right * halfWidthAt(up), 1 - up});
    }
    return outline;
}

void paintUprightStalk(QPainter& painter, const Daylight& day, AnemoneLook look) {
    const Shades shades = shadesOf(day, look);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        verticalGradient(0, 1, {{0, shades.neck}, {0.4, shades.middle}, {1, shades.root}}));
    painter.drawPolygon(stripOf(-1, 1));
    if (look.row == AnemoneLook::rows - 1) {
        const QColor sheen(shades.neck.rgb() | 0x303030U);
        painter.setBrush(withAlpha(sheen, 0.17));
        painter.drawPolygon(stripOf(-0.67, -0.12));
    }
}

} // namespace

double haloOf(const Daylight& day, AnemoneLook look) {
    return (8 + 1.8 * look.row) * (1 + 0.36 * day.glow);
}

void paintBulb(QPainter& painter, const Daylight& day, AnemoneLook look) {
    const QColor neck = shadesOf(day, look).neck;
    const QColor tip = mix(neck, tipOf(day, look), 0.4 + 0.3 * look.row);
    const double shine = (0.2 + 0.1 * look.row) * (1 + 1.1 * day.glow);
    fillGlow(painter, {}, 1.12 * haloOf(day, look), withAlpha(tip, shine));
    QRadialGradient light({-0.8, -2}, 7);
    light.setStops({{0, mix(tip, Qt::white, shine)}, {0.55, tip}, {1, neck}});
    fillEllipse(painter, {}, 5.2, 5.8, light);
}

StalkPictures::StalkPictures(const Daylight& day, double height, double scale) : scale_(scale) {
    const int middle = qCeil(halfWidthAt(0) * scale);
    // Rounding may give a stalk one row more than its height.
    const QSize size(2 * middle + 1, qCeil(height * scale) + 1);
    for (int kind = 0; kind < AnemoneLook::kinds; ++kind) {
        for (int row = 0; row < AnemoneLook::rows; ++row) {
            for (int phase = 0; phase < phasesPerPixel; ++phase) {
                QImage& picture = pictures_.emplace_back(size, QImage::Format_ARGB32_Premultiplied);
                picture.fill(Qt::transparent);
                QPainter painter(&picture);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(middle + static_cast<double>(phase) / phasesPerPixel, 0);
                painter.scale(scale, size.height());
                paintUprightStalk(painter, day, {row, kind});
            }
        }
    }
}

void StalkPictures::paint(QPainter& painter, AnemoneLook look, const StalkCrossing& top,
                          const StalkCrossing& bottom) const {
    const QSize size = pictures_.front().size();
    const int rows = bottom.y - top.y;
    const int half = qCeil(halfWidthAt(bottom.up) * scale_);
    // A short stalk tapers faster than its picture, and so skips some of that between slices.
    const double skipped = std::max(0.0, top.up - bottom.up - 1.0 * rows / size.height());
    const double drift =
        std::abs(bottom.x - top.x) + skipped * (halfWidthAt(0) - halfWidthAt(1)) * scale_;
    // Towards the root and the back, a stalk is so near the water's colour that jumps show less.
    const double faintness =
        2 * std::max(0.0, 0.5 - top.up) + 0.2 * (AnemoneLook::rows - 1 - look.row);
    const double jump = std::max(jumpInPixels, jumpInUnits * scale_) * (1 + faintness);
    const int height = std::max(1, qRound(rows / std::max(1.0, drift / jump)));
    const double aside = (bottom.x - top.x) / rows;
    const double down = (top.up - bottom.up) / rows;
    for (int first = 0; first < rows; first += height) {
        const int count = std::min(height, rows - first);
        const double middle = first + count / 2.0;
        const int phases = qRound(phasesPerPixel * (top.x + aside * middle));
        const int phase = (phases % phasesPerPixel + phasesPerPixel) % phasesPerPixel;
        const int picture = look.index() * phasesPerPixel + phase;
        const double depth = (1 - top.up + down * middle) * size.height();
        const int from = std::clamp(qRound(depth - count / 2.0), 0, size.height() - count);
        painter.drawImage((phases - phase) / phasesPerPixel - half, top.y + first,
                          pictures_[static_cast<std::size_t>(picture)], size.width() / 2 - half,
                          from, 2 * half + 1, count);
    }
}

} // namespace quartet::fish
