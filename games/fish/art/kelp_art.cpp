#include "games/fish/art/kelp_art.h"

#include "games/fish/art/canvas.h"

#include <QtMath>

namespace quartet::fish {
namespace {

constexpr int phasesPerPixel = 3;
/// How far an edge may jump from one slice to the next, in pixels and in world units.
constexpr double jumpInPixels = 0.6;
constexpr double jumpInUnits = 0.28;

/// From the origin, at `degrees` from upright, curling back upwards.
void paintFrond(QPainter& painter, double degrees, double length, const QColor& root,
                const QColor& leaf, Random& random) {
    const PainterScope scope(painter);
    painter.scale(degrees < 0 ? -1 : 1, 1);
    painter.rotate(std::abs(degrees) - 90);
    QLinearGradient shade(0, 0, length, 0);
    shade.setStops({{0, root}, {0.85, leaf}});
    painter.fillPath(frondPath(length, 3.6 + length / 30, random), shade);
}

/// Its tip is at the origin, under a crown of fronds. Lower down it has few and faint ones, which
/// leave the water clear for play.
void paintUprightKelp(QPainter& painter, const Daylight& day, int row, double height) {
    const double nearness = 0.46 + 0.24 * row;
    const QColor leaf(day.tips[0]);
    const QColor root = mix(leaf, day.water[3], 0.55);
    const auto shadeAt = [&](double y, const QColor& hue) {
        const double down = clamp01(y / 330);
        return withAlpha(mix(hue, day.water[3], 0.55 * down), nearness * (1 - 0.35 * down));
    };
    const auto stemAt = [row](double y) { return QPointF(3 * std::sin(y / (27 + 4 * row)), y); };
    QPolygonF stem;
    for (int y = 0; y < height + 6; y += 6) {
        stem << stemAt(y);
    }
    painter.setPen(roundPen(
        verticalGradient(0, 330, {{0, shadeAt(0, leaf)}, {1, shadeAt(330, root)}}), 2 + 0.6 * row));
    painter.drawPolyline(stem);

    Random random(static_cast<std::uint64_t>(row));
    for (int frond = 0, y = 38; y < height; ++frond, y += 52 - 10 * row) {
        const PainterScope scope(painter);
        painter.translate(stemAt(y));
        const double side = (frond + row) % 2 == 0 ? 1 : -1;
        const double length = random.between(46, 60);
        paintFrond(painter, side * random.between(27, 36), length, shadeAt(y, root),
                   shadeAt(y, leaf), random);
    }
    for (const auto& [degrees, length] :
         {std::pair(-30.0, 60.0), {31.0, 56.0}, {row == 1 ? -11.0 : 11.0, 86.0}}) {
        paintFrond(painter, degrees, length, shadeAt(0, root), shadeAt(0, leaf), random);
    }
    // The float that holds it up, which shines in the deep.
    const QColor bladder = mix(root, day.tips[1], nearness);
    fillGlow(painter, {}, 24, withAlpha(bladder, 0.7 * day.glow));
    fillEllipse(painter, {}, 3.4 + 0.4 * row, 5 + 0.4 * row,
                verticalGradient(-5, 6, {{0.2, bladder}, {1, mix(bladder, root, 0.7)}}));
}

} // namespace

QPainterPath frondPath(double length, double halfWidth, Random& random) {
    constexpr int pieces = 26;
    const double phase = random.between(0, fullTurn);
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double along = 1.0 * piece / pieces;
        const double middle =
            length * (0.075 * along * std::sin(8 * along + phase) - 0.2 * std::pow(along, 2.5));
        const double half =
            halfWidth * std::pow(std::abs(std::sin(std::pow(along, 0.9) * fullTurn / 2)), 0.7);
        outline.prepend({length * along, middle - half * (1 + 0.1 * std::sin(24 * along + phase))});
        outline.append({length * along, middle + half * (1 + 0.1 * std::cos(21 * along + phase))});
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
    const int half = qCeil(reach * scale);
    const int top = qCeil(crown * scale);
    for (int row = 0; row < AnemoneLook::rows; ++row) {
        for (int phase = 0; phase < phasesPerPixel; ++phase) {
            QImage& picture = pictures_.emplace_back(2 * half, top + qCeil(height * scale),
                                                     QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(half + static_cast<double>(phase) / phasesPerPixel, top);
            painter.scale(scale, scale);
            paintUprightKelp(painter, day, row, height);
        }
    }
}

void KelpPictures::paint(QPainter& painter, AnemoneLook look, const StalkCrossing& top,
                         const StalkCrossing& bottom) const {
    const int rows = bottom.y - top.y;
    const int half = pictures_.front().width() / 2;
    const double jump = std::max(jumpInPixels, jumpInUnits * scale_);
    const int height = qCeil(rows / std::max(1.0, std::abs(bottom.x - top.x) / jump));
    for (int first = 0; first < rows; first += height) {
        const int count = std::min(height, rows - first);
        const double x = std::lerp(top.x, bottom.x, (first + count / 2.0) / rows);
        const int picture = look.row * phasesPerPixel + qFloor((x - qFloor(x)) * phasesPerPixel);
        painter.drawImage(qFloor(x) - half, top.y + first,
                          pictures_[static_cast<std::size_t>(picture)], 0,
                          qCeil(crown * scale_) + top.belowTip + first, 2 * half, count);
    }
}

} // namespace quartet::fish
