#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"
#include "games/snake/levels/level_progress.h"

#include <QButtonGroup>
#include <QWidget>

namespace quartet::snake {

/// A collection's levels as stones on a path that winds through their worlds.
class LevelMap : public QWidget {
    Q_OBJECT

public:
    static constexpr int columns = 8;

    /// The arguments need not outlive it.
    LevelMap(const LevelCollection& collection, const LevelProgress& progress, int current);

    /// The index of the level that had the focus last.
    int current() const { return stones_.checkedId(); }
    static QString worldName(World world);

    QSize minimumSizeHint() const override;

signals:
    void currentChanged();
    /// A stone was clicked, and is now the current one.
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        World world = World::Garden;
        /// Only the campaign's rows are whole worlds, with a name.
        std::optional<int> stars{};
    };

    /// Odd rows run from right to left.
    static Cell placeOf(int index);
    QRect rowRect(int row) const;
    QPointF centreOf(int index) const;
    void paintRow(QPainter& painter, int row, const Theme& theme);
    void paintPath(QPainter& painter, const Theme& theme) const;

    QButtonGroup stones_;
    std::vector<Row> rows_;
    std::array<Cached<std::pair<QSize, bool>, QPixmap>, allWorlds.size()> grounds_;
};

} // namespace quartet::snake
