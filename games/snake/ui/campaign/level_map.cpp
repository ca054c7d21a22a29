#include "games/snake/ui/campaign/level_map.h"

#include "common/core/random.h"
#include "common/ui/graphics/overlays.h"
#include "games/snake/art/maze_art.h"
#include "games/snake/ui/campaign/level_stone.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace quartet::snake {
namespace {

/// Fewer rows than this are not stretched to fill the page.
constexpr int usualRows = 5;
constexpr int cellsPerRow = 5;

/// A strip of the world, with a ragged wall along its foot.
QPixmap paintStrip(QSize size, World world, const Theme& theme) {
    const int cell = size.height() / cellsPerRow + 1;
    Maze maze({size.width() / cell + 1, cellsPerRow});
    Random random(static_cast<std::uint64_t>(world));
    for (int x = 0; x < maze.size().width; ++x) {
        const bool isWall = x % 7 < 2 + random.below(4);
        maze[{x, cellsPerRow - 1}].terrain = isWall ? Terrain::Wall : Terrain::Floor;
    }
    return paintMaze(size, {{}, cell, maze.size()}, maze, world, theme);
}

} // namespace

LevelMap::LevelMap(const LevelCollection& collection, const LevelProgress& progress, int current) {
    for (int index = 0; const LevelEntry& entry : collection.entries) {
        if (index % columns == 0) {
            rows_.push_back({entry.level ? entry.level->world : World::Garden});
            if (collection.id.isEmpty()) {
                rows_.back().stars = progress.starsOf(collection.entries.mid(index, columns));
            }
        }
        stones_.addButton(new LevelStone(collection, entry, progress, this), index++);
    }
    connect(&stones_, &QButtonGroup::idClicked, this, &LevelMap::activated);
    connect(&stones_, &QButtonGroup::idToggled, this, [this](int index, bool isCurrent) {
        if (isCurrent) {
            setFocusProxy(stones_.button(index));
            emit currentChanged();
        }
    });
    stones_.button(current)->setChecked(true);
}

QString LevelMap::worldName(World world) {
    return QStringList{tr("The Garden"), tr("The Crystal Cave"), tr("The Temple"),
                       tr("The Glacier"), tr("The Jungle")}
        .at(static_cast<qsizetype>(world));
}

QSize LevelMap::minimumSizeHint() const {
    const int step = scaledByFont(Theme::spacing);
    return {6 * step * columns, 11 * step * static_cast<int>(rows_.size())};
}

Cell LevelMap::placeOf(int index) {
    const int row = index / columns;
    return {row % 2 == 0 ? index % columns : columns - 1 - index % columns, row};
}

QRect LevelMap::rowRect(int row) const {
    const int rows = static_cast<int>(rows_.size());
    const int tall = (height() + rows - 1) / rows;
    const int most = std::max(minimumSizeHint().height() / rows, height() / usualRows + 1);
    return {0, row * std::min(tall, most), width(), std::min(tall, most)};
}

QPointF LevelMap::centreOf(int index) const {
    const Cell place = placeOf(index);
    const QRectF row = rowRect(place.y);
    // The wave starts low, under the world's name.
    return {row.width() * (place.x + 0.7) / (columns + 0.4),
            row.top() + row.height() * (place.x < 3 ? 0.56 - 0.02 * (place.x % 2)
                                                    : 0.52 - 0.12 * (place.x % 2))};
}

void LevelMap::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(width() / (columns + 1), rowRect(0).height() * 3 / 5);
    for (QAbstractButton* stone : stones_.buttons()) {
        const QPoint centre = centreOf(stones_.id(stone)).toPoint();
        stone->setGeometry(centre.x() - side / 2, centre.y() - side / 2, side, side * 5 / 4);
    }
}

void LevelMap::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto arrow = std::ranges::find(arrows, event->key()) - arrows.begin();
    if (arrow == std::ssize(arrows)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Cell wanted = placeOf(current()) + static_cast<Direction>(arrow);
    for (QAbstractButton* stone : stones_.buttons()) {
        if (placeOf(stones_.id(stone)) == wanted) {
            stone->setFocus(Qt::TabFocusReason);
        }
    }
}

void LevelMap::paintRow(QPainter& painter, int row, const Theme& theme) {
    const World world = rows_.at(static_cast<std::size_t>(row)).world;
    const PainterScope scope(painter);
    painter.translate(rowRect(row).topLeft());
    const QSize size = useDevicePixels(painter, rowRect(row).size());
    painter.drawPixmap(0, 0,
                       grounds_.at(static_cast<std::size_t>(world)).get({size, theme.isDark}, [&] {
                           return paintStrip(size, world, theme);
                       }));
}

void LevelMap::paintPath(QPainter& painter, const Theme& theme) const {
    QPainterPath path(centreOf(0));
    for (int index = 1; index < stones_.buttons().size(); ++index) {
        const QPointF from = centreOf(index - 1);
        const QPointF to = centreOf(index);
        const double reach = width() / (2.0 * columns) * (placeOf(index - 1).y % 2 == 0 ? 1 : -1);
        const bool isBend = index % columns == 0;
        path.cubicTo(from + QPointF(isBend ? 1.4 * reach : reach, 0),
                     to + QPointF(isBend ? 1.4 * reach : -reach, 0), to);
    }
    const double thick = rowRect(0).height() / 9.0;
    painter.strokePath(path, roundPen(withAlpha(Qt::black, 0.25), thick * 1.4));
    painter.strokePath(path, roundPen(QColor(theme.isDark ? 0xB39B6B : 0xFFF6DC), thick));
}

void LevelMap::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        paintRow(painter, row, theme);
    }
    paintPath(painter, theme);
    painter.setFont(fontFor(TextStyle::Caption));
    const int step = scaledByFont(Theme::spacing);
    for (int index = 0; const Row& row : rows_) {
        const QPoint corner = rowRect(index++).topLeft() + QPoint(step / 2, step / 2);
        if (row.stars) {
            const QString text = tr("%1 · %2 of %3 stars")
                                     .arg(worldName(row.world))
                                     .arg(*row.stars)
                                     .arg(3 * columns);
            const QRect label(corner,
                              painter.fontMetrics().size(0, text) + QSize(2 * step, step / 2));
            overlays::paintCard(painter, label, Theme::controlRadius, theme);
            painter.setPen(theme.text);
            painter.drawText(label, Qt::AlignCenter, text);
        }
    }
}

} // namespace quartet::snake
