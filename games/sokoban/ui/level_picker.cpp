#include "games/sokoban/ui/level_picker.h"

#include "common/ui/widget_helpers.h"
#include "games/sokoban/ui/level_grid.h"
#include "games/sokoban/ui/scene.h"

#include <QBoxLayout>

namespace quartet::sokoban {

LevelPicker::LevelPicker(const Campaign& campaign, const Category& lastChoice,
                         const QList<Score>& bests)
    : difficulty_(lastChoice.difficulty) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    const Campaign::Entry* last = campaign.find(lastChoice.board);
    const bool offersLast = last != nullptr && !last->bestMoves(bests);
    for (const Difficulty difficulty : allDifficulties) {
        Page& page = pages_.at(static_cast<std::size_t>(difficulty));
        page.levels = campaign.entries(difficulty);
        QList<Choice> choices;
        for (const Campaign::Entry& entry : std::as_const(page.levels)) {
            choices << describe(entry, entry.bestMoves(bests));
        }
        const int offered = campaign.pick(difficulty, offersLast ? last->key : "", bests).number;
        page.tiles = new TileGroup(tr("Level"), choices, offered - page.levels.first().number);
        column->addWidget(page.tiles);
        page.tiles->setHidden(difficulty != difficulty_);
    }
    QPushButton* more =
        makeButton(Emphasis::Secondary, tr("All levels, your own files and the editor…"));
    more->setAutoDefault(false);
    column->addWidget(more, 0, Qt::AlignLeft);
    connect(more, &QPushButton::clicked, this, [this] {
        window()->close();
        emit libraryRequested();
    });
}

Choice LevelPicker::describe(const Campaign::Entry& entry, std::optional<int> bestMoves) const {
    const auto picture = [this, board = entry.level.board,
                          isSolved = bestMoves.has_value()](QPainter& painter, const QRect& rect) {
        {
            const PainterScope scope(painter);
            painter.translate(rect.topLeft());
            const QSize size = useDevicePixels(painter, rect.size());
            painter.drawPixmap(0, 0, Scene::thumbnail(board, size, Theme::of(palette())));
        }
        if (isSolved) {
            paintSolvedBadge(painter, rect);
        }
    };
    return {entry.title(),
            bestMoves ? tr("Best: %L1").arg(*bestMoves) : tr("Level %1").arg(entry.number),
            picture};
}

void LevelPicker::fillIn(Setup& setup) const {
    const Page& page = pages_.at(static_cast<std::size_t>(difficulty_));
    setup.category.board = page.levels.at(page.tiles->chosen()).key;
}

void LevelPicker::setDifficulty(Difficulty difficulty) {
    pages_.at(static_cast<std::size_t>(difficulty_)).tiles->hide();
    difficulty_ = difficulty;
    pages_.at(static_cast<std::size_t>(difficulty_)).tiles->show();
}

} // namespace quartet::sokoban
