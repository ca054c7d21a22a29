#include "games/fish/ui/setup/tide_map.h"

#include "common/storage/feat_search.h"
#include "common/storage/store.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/fish/medals/feats.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/setup/tide_tile.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace quartet::fish {
namespace {

constexpr int columns = 4;

} // namespace

TideMap::TideMap(const GameModule& game, const Category& last, AppServices services)
    : game_(game), difficulty_(last.difficulty), services_(std::move(services)),
      progress_(services_.store), tally_(makeLabel(TextStyle::Strong)) {
    setAccent(this, game.accent());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(makeTiles(last.board), 1);
    keepTranslated(this, [this] {
        modes_.setText(tr("Other modes"));
        showProgress();
    });
    if (!focusProxy()->isEnabled()) {
        setFocusProxy(tiles_.first());
    }
    search_.start(
        [&store = services_.store,
         profile = services_.store.profile()](const std::stop_token& stop) {
            return searchFeats(store, featFinder(), profile, stop);
        },
        [this](const FeatRecord& record) {
            progress_.add(record.bests());
            showProgress();
        });
}

QWidget* TideMap::makeBar() {
    Bar* bar = makeBackBar(services_.preferences.keys(), [this] {
        return Titles(game_.name(), game_.describeMode(tideMode).title + " · " +
                                        game_.difficultyName(difficulty_));
    });
    connect(&modes_, &QAction::triggered, this, [this] { services_.launcher->askForMode(game_); });
    bar->row().addWidget(tally_);
    bar->row().addSpacing(Theme::spacing);
    bar->row().addWidget(new BarButton({&modes_, Glyph::Grid}, BarButton::Parts::Both));
    return bar;
}

QLayout* TideMap::makeTiles(const std::string& lastBoard) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(QMargins() + 3 * Theme::spacing / 2);
    grid->setSpacing(Theme::spacing);
    for (int row = 0; const ReefKind reef : allReefs) {
        QLabel* heading = makeLabel(TextStyle::Strong, Emphasis::Secondary);
        keepTranslated(heading, [=] { heading->setText(Names::of(reef)); });
        grid->addWidget(heading, row++, 0, 1, columns);
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            const Category category = tideCategory({reef, tide}, difficulty_);
            auto* tile = new TideTile({reef, tide});
            connect(tile, &TideTile::clicked, this,
                    [this, category] { services_.launcher->play(game_, {category}); });
            grid->addWidget(tile, row + tide / columns, tide % columns);
            grid->setRowStretch(row + tide / columns, 1);
            if (tiles_.isEmpty() || category.board == lastBoard) {
                setFocusProxy(tile);
            }
            tiles_ << tile;
        }
        row += tidesToRaise / columns;
    }
    return grid;
}

void TideMap::showProgress() {
    for (TideTile* tile : std::as_const(tiles_)) {
        tile->setProgress(progress_.hasReached(tile->place()), progress_.starsOf(tile->place()));
    }
    tally_->setText(tr("%L1 of %L2 stars").arg(progress_.stars()).arg(3 * tiles_.size()));
}

/// An arrow leads to the first tide on its way that is open.
void TideMap::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> strides{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    const int stride = strides.value(event->key());
    const qsizetype from = tiles_.indexOf(focusWidget());
    if (stride == 0 || from < 0) {
        FullPage::keyPressEvent(event);
        return;
    }
    for (qsizetype to = from + stride; to >= 0 && to < tiles_.size(); to += stride > 0 ? 1 : -1) {
        if (tiles_[to]->isEnabled()) {
            tiles_[to]->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace quartet::fish
