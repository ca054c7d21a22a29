#include "common/ui/graphics/sketch.h"

#include <QtMath>

#include <bit>
#include <numbers>
#include <span>

namespace quartet {
namespace {

constexpr double pi = std::numbers::pi;

/// Adds straight pieces that stray from the curve by a twentieth of a pixel at most.
void addCurve(QPolygonF& outline, QPointF first, QPointF second, QPointF end) {
    const QPointF start = outline.constLast();
    const double bend = std::max((start - 2 * first + second).manhattanLength(),
                                 (first - 2 * second + end).manhattanLength());
    const int pieces = qCeil(std::sqrt(15 * bend));
    for (int piece = 1; piece < pieces; ++piece) {
        const double done = static_cast<double>(piece) / pieces;
        const double left = 1 - done;
        outline << left * left * (left * start + 3 * done * first) +
                       done * done * (3 * left * second + done * end);
    }
    outline << end;
}

/// QPainterPath's own polygons are coarse enough to show corners on a circle.
QList<QPolygonF> outlinesOf(const QPainterPath& path, const QTransform& toPixels) {
    const auto point = [&](int index) { return toPixels.map(QPointF(path.elementAt(index))); };
    QList<QPolygonF> outlines;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isMoveTo()) {
            outlines.emplace_back().reserve(64);
        }
        if (element.isCurveTo()) {
            addCurve(outlines.last(), point(index), point(index + 1), point(index + 2));
            index += 2;
        } else {
            outlines.last() << point(index);
        }
    }
    return outlines;
}

/// A part of an ellipse. Angles are in radians, clockwise from the right.
struct Arc {
    QPointF centre;
    QSizeF radii;
    double start = 0;
    double sweep = 2 * pi;
};

/// The arcs joined up, to the same twentieth of a pixel. A QPainterPath takes five times as long.
QPolygonF outlineOf(std::initializer_list<Arc> arcs, const QTransform& toPixels) {
    QPolygonF outline;
    outline.reserve(64);
    for (const Arc& arc : arcs) {
        const QPointF centre = toPixels.map(arc.centre);
        const QPointF right = QPointF(toPixels.m11(), toPixels.m12()) * arc.radii.width();
        const QPointF down = QPointF(toPixels.m21(), toPixels.m22()) * arc.radii.height();
        const double radius = std::max(right.manhattanLength(), down.manhattanLength());
        const int pieces = 1 + static_cast<int>(std::abs(arc.sweep) * std::sqrt(2.5 * radius));
        const QPointF turn(std::cos(arc.sweep / pieces), std::sin(arc.sweep / pieces));
        QPointF way(std::cos(arc.start), std::sin(arc.start));
        for (int piece = 0; piece <= pieces; ++piece) {
            outline << centre + right * way.x() + down * way.y();
            way = way * turn.x() + QPointF(-way.y(), way.x()) * turn.y();
        }
    }
    return outline;
}

QRect boundsOf(const QList<QPolygonF>& outlines) {
    QRect bounds;
    for (const QPolygonF& outline : outlines) {
        bounds |= outline.boundingRect().toAlignedRect();
    }
    return bounds;
}

/// All four channels times `share` / 256, two at a time.
constexpr QRgb scaled(QRgb colour, unsigned share) {
    constexpr QRgb alternate = 0x00FF00FF;
    return ((colour & alternate) * share >> 8 & alternate) |
           ((colour >> 8 & alternate) * share & ~alternate);
}

/// How much of each pixel a shape covers. An edge notes by how much it changes the cover of the
/// pixels to its right, so a row is a few changes with even runs between them.
class Coverage {
public:
    explicit Coverage(const QRect& area)
        : origin_(area.topLeft()), width_(static_cast<std::size_t>(area.width())),
          height_(area.height()), wordsPerRow_((width_ + 1) / wordBits + 1),
          changed_(wordsPerRow_ * static_cast<std::size_t>(height_)),
          changes_(changed_.size() * wordBits) {}

    void addOutline(const QPolygonF& outline) {
        for (qsizetype index = 0; index < outline.size(); ++index) {
            addEdge((index == 0 ? outline.last() : outline[index - 1]) - origin_,
                    outline[index] - origin_);
        }
    }

    /// Calls `visit` with the start, length and cover, out of 256, of each run. Clears the row.
    template <typename Visit>
    void takeRow(int y, Visit visit) {
        const std::size_t firstWord = static_cast<std::size_t>(y) * wordsPerRow_;
        float cover = 0;
        std::size_t start = 0;
        for (std::size_t word = 0; word < wordsPerRow_; ++word) {
            for (Word bits = std::exchange(changed_[firstWord + word], 0); bits != 0;
                 bits &= bits - 1) {
                const auto x = word * wordBits + static_cast<std::size_t>(std::countr_zero(bits));
                const std::size_t end = std::min(x, width_);
                // Up to just under 257, so that a sum a little short of 1 is still full cover.
                if (const auto share = static_cast<unsigned>(std::abs(cover) * 256.9F); share > 0) {
                    visit(start, end - start, std::min(share, 256U));
                }
                cover += std::exchange(changes_[firstWord * wordBits + x], 0);
                start = end;
            }
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;

    void addEdge(QPointF from, QPointF to) {
        if (std::abs(to.y() - from.y()) < 1e-6) {
            return;
        }
        const double sign = from.y() < to.y() ? 1 : -1;
        if (sign < 0) {
            std::swap(from, to);
        }
        const double slope = (to.x() - from.x()) / (to.y() - from.y());
        const int end = std::min(qCeil(to.y()), height_);
        QPointF start = from;
        for (int y = static_cast<int>(from.y()); y < end; ++y) {
            const double bottom = std::min<double>(y + 1, to.y());
            const QPointF next(from.x() + slope * (bottom - from.y()), bottom);
            addCrossing(y, std::min(start.x(), next.x()), std::max(start.x(), next.x()),
                        sign * (bottom - start.y()));
            start = next;
        }
    }

    /// The part of an edge that lies in one row, where it drops by `height`.
    void addCrossing(int y, double left, double right, double height) {
        const int first = static_cast<int>(left);
        const int last = static_cast<int>(right);
        if (first == last) {
            addPiece(first, y, (left + right) / 2, height);
            return;
        }
        const double drop = height / (right - left);
        addPiece(first, y, (left + first + 1) / 2, drop * (first + 1 - left));
        addPiece(last, y, (last + right) / 2, drop * (right - last));
        // Each pixel between those passes half of its drop on to the next.
        for (int x = first + 1; x <= last && last > first + 1; ++x) {
            change(indexOf(x, y), x == first + 1 || x == last ? drop / 2 : drop);
        }
    }

    /// The part that lies in one pixel covers some of that, and all of the next.
    void addPiece(int x, int y, double middle, double height) {
        change(indexOf(x, y), height * (x + 1 - middle));
        change(indexOf(x + 1, y), height * (middle - x));
    }

    std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * wordsPerRow_ * wordBits + static_cast<std::size_t>(x);
    }

    void change(std::size_t index, double amount) {
        changes_[index] += static_cast<float>(amount);
        changed_[index / wordBits] |= Word{1} << index % wordBits;
    }

    QPointF origin_;
    std::size_t width_;
    int height_;
    /// A row has room for two changes beyond its last pixel.
    std::size_t wordsPerRow_;
    /// A bit for each of the changes.
    std::vector<Word> changed_;
    std::vector<float> changes_;
};

/// Both the colour and the pixels are premultiplied.
void paintRun(std::span<QRgb> pixels, QRgb colour, bool isBlank) {
    const auto showing = static_cast<unsigned>(256 - qAlpha(colour));
    if (pixels.size() == 1) { // As most are, along the edges.
        pixels[0] = colour + scaled(pixels[0], showing);
        return;
    }
    if (isBlank || showing == 1) {
        std::ranges::fill(pixels, colour);
        return;
    }
    for (QRgb& pixel : pixels) {
        pixel = colour + scaled(pixel, showing);
    }
}

} // namespace

void Sketch::fill(const QPolygonF& polygon, const QColor& colour) {
    shapes_.push_back({{toPixels_.map(polygon)}, colour, colour});
}

void Sketch::fill(const QPainterPath& path, const QColor& top, const QColor& bottom) {
    shapes_.push_back({outlinesOf(path, toPixels_), top, bottom});
}

void Sketch::fillEllipse(QPointF centre, double radiusX, double radiusY, const QColor& colour) {
    shapes_.push_back({{outlineOf({{centre, {radiusX, radiusY}}}, toPixels_)}, colour, colour});
}

void Sketch::fillRounded(const QRectF& rect, double radius, const QColor& colour) {
    const QSizeF radii = QSizeF(radius, radius).boundedTo(rect.size() / 2);
    const QRectF inner =
        rect - QMarginsF(radii.width(), radii.height(), radii.width(), radii.height());
    const QPolygonF outline = outlineOf({{inner.bottomRight(), radii, 0, pi / 2},
                                         {inner.bottomLeft(), radii, pi / 2, pi / 2},
                                         {inner.topLeft(), radii, pi, pi / 2},
                                         {inner.topRight(), radii, -pi / 2, pi / 2}},
                                        toPixels_);
    shapes_.push_back({{outline}, colour, colour});
}

void Sketch::stroke(const QPainterPath& path, double width, const QColor& colour) {
    // In pixels, for which the stroker's tolerances are made.
    const QPainterPathStroker stroker(
        roundPen(colour, width * std::sqrt(std::abs(toPixels_.determinant()))));
    shapes_.push_back({outlinesOf(stroker.createStroke(toPixels_.map(path)), {}), colour, colour});
}

void Sketch::strokeThrough(const QPolygonF& points, double width, const QColor& colour) {
    if (points.size() != 2) {
        QPainterPath path;
        path.addPolygon(points);
        stroke(path, width, colour);
        return;
    }
    const QPointF along = points[1] - points[0];
    const double side = std::atan2(along.y(), along.x()) + pi / 2;
    const QSizeF cap(width / 2, width / 2);
    const QPolygonF outline =
        outlineOf({{points[0], cap, side, pi}, {points[1], cap, side + pi, pi}}, toPixels_);
    shapes_.push_back({{outline}, colour, colour});
}

void Sketch::strokeArc(QPointF centre, double radius, double turns, double width,
                       const QColor& colour) {
    const double end = -pi / 2;
    const double start = end - 2 * pi * turns;
    const auto at = [=](double angle) {
        return centre + QPointF(std::cos(angle), std::sin(angle)) * radius;
    };
    const QSizeF middle(radius, radius);
    const QSizeF cap(width / 2, width / 2);
    const QPolygonF outline = outlineOf({{centre, middle + cap, start, end - start},
                                         {at(end), cap, end, pi},
                                         {centre, middle - cap, end, start - end},
                                         {at(start), cap, start + pi, pi}},
                                        toPixels_);
    shapes_.push_back({{outline}, colour, colour});
}

Sprite Sketch::render() const {
    QRect area;
    QList<QRect> boundsOfShapes;
    for (const Shape& shape : shapes_) {
        area |= boundsOfShapes.emplace_back(boundsOf(shape.outlines));
    }
    if (area.isEmpty()) {
        return {};
    }
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const auto width = static_cast<std::size_t>(area.width());
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           width * static_cast<std::size_t>(area.height()));
    Coverage coverage(area);
    for (const Shape& shape : shapes_) {
        for (const QPolygonF& outline : shape.outlines) {
            coverage.addOutline(outline);
        }
        const QRect bounds = boundsOfShapes.takeFirst().translated(-area.topLeft());
        const bool isFirst = &shape == &shapes_.front();
        const bool isShaded = shape.top != shape.bottom;
        QRgb colour = qPremultiply(shape.top.rgba());
        for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
            if (isShaded) {
                const double depth = (y - bounds.top() + 0.5) / bounds.height();
                colour = qPremultiply(mix(shape.top, shape.bottom, depth).rgba());
            }
            const auto row = pixels.subspan(static_cast<std::size_t>(y) * width);
            coverage.takeRow(y, [&](std::size_t start, std::size_t length, unsigned cover) {
                paintRun(row.subspan(start, length), scaled(colour, cover), isFirst);
            });
        }
    }
    return {QPixmap::fromImage(std::move(image), Qt::NoFormatConversion), area.topLeft()};
}

void paintSketch(QPainter& painter, const std::function<void(Sketch&)>& draw) {
    const QTransform toDevice = painter.deviceTransform();
    Sketch sketch(toDevice);
    draw(sketch);
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(toDevice.inverted(), true);
    sketch.render().copyTo(painter);
    painter.setWorldTransform(world);
}

} // namespace quartet
