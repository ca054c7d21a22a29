#include "games/fish/art/kelp_art.h"

#include "games/fish/art/canvas.h"

#include <QtMath>

namespace quartet::fish {
namespace {

constexpr int phasesPerPixel = 3;
/// How far an edge may jump from one slice to the next, in pixels and in world units.
constexpr double jumpInPixels = 0.6;
constexpr double jumpInUnits = 0.35;

/// Its tip is at the origin. It is brightest there, where the light falls.
void paintUprightKelp(QPainter& painter, const Daylight& day, int row, double height) {
    constexpr double gap = 23;
    const double nearness = 0.42 + 0.24 * row;
    const auto shadeAt = [&](double y, const QColor& hue) {
        const double lit = nearness * (1 - 0.74 * clamp01(y / height));
        return mix(mix(day.water[3], day.water[4], clamp01(y / height)), hue, lit);
    };
    const QColor leaf(day.tips[0]);
    const QColor root = mix(mix(leaf, day.water[2], 0.55), day.water[4], 0.2 + 0.3 * day.glow);
    Random random(static_cast<std::uint64_t>(row));
    painter.strokePath(
        curve({}, {}, {0, height}),
        roundPen(verticalGradient(0, height, {{0, shadeAt(0, leaf)}, {1, shadeAt(height, root)}}),
                 3));
    for (int frond = qCeil(height / gap); frond >= 0; --frond) {
        const double y = std::max(0, frond - 1) * gap + 4;
        const double length = random.between(54, 68) * std::min(1.0, 0.56 + 0.12 * frond);
        const PainterScope scope(painter);
        painter.translate(0, y);
        painter.scale((frond + row) % 2 == 0 ? 1 : -1, 1);
        painter.rotate(frond == 0 ? -84 : random.between(-56, -46));
        painter.translate(7, 0);
        QLinearGradient shade(0, 0, length, 0);
        shade.setStops({{0, shadeAt(y, root)}, {0.9, shadeAt(y, leaf)}});
        painter.fillPath(frondPath(length, length / 8, random), shade);
        painter.strokePath(curve({-7, 0}, {length * 0.35, 1}, {length * 0.7, -length * 0.08}),
                           roundPen(withAlpha(shadeAt(y, mix(leaf, Qt::white, 0.3)), 0.55), 0.9));
        // The float that holds each frond up, which shines in the deep.
        const QColor bladder = shadeAt(y * (1 - day.glow), day.tips[1]);
        fillGlow(painter, {}, 13, withAlpha(bladder, 0.6 * day.glow));
        fillEllipse(painter, {}, 4.2, 2.7, bladder);
    }
}

} // namespace

QPainterPath frondPath(double length, double halfWidth, Random& random) {
    constexpr int pieces = 22;
    const double phase = random.between(0, fullTurn);
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double along = 1.0 * piece / pieces;
        const double middle =
            length * (0.035 * along * std::sin(7 * along + phase) - 0.2 * std::pow(along, 2.5));
        const double half = halfWidth * std::sin(std::pow(along, 0.72) * fullTurn / 2);
        outline.prepend(
            {length * along, middle - half * (1 + 0.14 * std::sin(24 * along + phase))});
        outline.append({length * along, middle + half * (1 + 0.14 * std::cos(21 * along + phase))});
    }
    QPainterPath frond;
    frond.addPolygon(outline);
    return frond;
}

void paintGiantKelp(QPainter& painter, QPointF foot, double height, double size,
                    const QBrush& brush, Random& random) {
    const double phase = random.between(0, fullTurn);
    const auto stemAt = [&](double up) {
        return foot + QPointF(up * up / 5200 + 13 * std::sin(up / 75 + phase), -up);
    };
    const double gap = 25 * size;
    for (int frond = 0; frond * gap < height; ++frond) {
        const QPointF root = stemAt((frond + 1) * gap);
        painter.setPen(roundPen(brush, 3 * size));
        painter.drawLine(stemAt(frond * gap), root);
        const double length = size * random.between(55, 85);
        QTransform place = QTransform::fromTranslate(root.x(), root.y());
        // The current combs them all a little to the right.
        place.rotate(9).scale(frond % 2 == 0 ? 1 : -1, 1).rotate(random.between(-62, -42));
        painter.fillPath(place.map(frondPath(length, length / 9, random)), brush);
    }
}

KelpPictures::KelpPictures(const Daylight& day, double height, double scale) : scale_(scale) {
    const int margin = qCeil(reach * scale);
    for (int row = 0; row < AnemoneLook::rows; ++row) {
        for (int phase = 0; phase < phasesPerPixel; ++phase) {
            QImage& picture = pictures_.emplace_back(2 * margin, margin + qCeil(height * scale),
                                                     QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(margin + static_cast<double>(phase) / phasesPerPixel, margin);
            painter.scale(scale, scale);
            paintUprightKelp(painter, day, row, height);
        }
    }
}

void KelpPictures::paint(QPainter& painter, AnemoneLook look, const StalkCrossing& top,
                         const StalkCrossing& bottom) const {
    const int rows = bottom.y - top.y;
    const int margin = pictures_.front().width() / 2;
    const double jump = std::max(jumpInPixels, jumpInUnits * scale_);
    const int height = qCeil(rows / std::max(1.0, std::abs(bottom.x - top.x) / jump));
    for (int first = 0; first < rows; first += height) {
        const int count = std::min(height, rows - first);
        const double x = std::lerp(top.x, bottom.x, (first + count / 2.0) / rows);
        const int picture = look.row * phasesPerPixel + qFloor((x - qFloor(x)) * phasesPerPixel);
        painter.drawImage(qFloor(x) - margin, top.y + first,
                          pictures_[static_cast<std::size_t>(picture)], 0,
                          margin + top.belowTip + first, 2 * margin, count);
    }
}

} // namespace quartet::fish
