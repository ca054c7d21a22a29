#include "games/sokoban/ui/library/shelf_panel.h"

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/library/level_words.h"

#include <QListWidget>
#include <QMenu>
#include <QProgressBar>

namespace quartet::sokoban {
namespace {

/// The rows above the collections, in the order of LevelQuery::Scope.
constexpr int listCount = static_cast<int>(LevelQuery::Scope::Collection);
constexpr int shelfRole = Qt::UserRole;

} // namespace

ShelfPanel::ShelfPanel(const SokobanContext& context)
    : list_(new QListWidget), progressText_(makeLabel(TextStyle::Strong)),
      progress_(new QProgressBar) {
    list_->setFont(fontFor(TextStyle::Body));
    list_->setUniformItemSizes(true);
    addView(list_);
    progressText_->setIndent(Theme::spacing / 2);
    progressText_->setWordWrap(true);
    column().addWidget(progressText_);
    column().addWidget(progress_);
    addSeriesButtons(context);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMaximumWidth(scaledByFont(38 * Theme::spacing));
    connect(list_, &QListWidget::currentRowChanged, this, &ShelfPanel::chosen);
    keepTranslated(this, [this] { list_->setAccessibleName(tr("Collections")); });
}

/// Whoever plays from the library is led back here, and so never sees the set-up dialog's modes.
void ShelfPanel::addSeriesButtons(const SokobanContext& context) {
    const auto start = [&context](const char* mode, Difficulty difficulty) {
        context.services.launcher->play(context.game, {{rules().id, mode, difficulty}});
    };
    QPushButton* endless = makeButton(Emphasis::Secondary);
    QPushButton* daily = makeButton(Emphasis::Secondary);
    keepTranslated(this, [=, &context] {
        endless->setText(context.game.describeMode(endlessMode).title);
        daily->setText(context.game.describeMode(dailyMode).title);
    });
    attachMenu(endless, [=, this, &context](QMenu& menu) {
        for (const Difficulty difficulty : allDifficulties) {
            context.series.prepare(context.services.seed.value_or(context.series.freshSeed()),
                                   difficulty);
            menu.addAction(context.game.difficultyName(difficulty), this,
                           [=] { start(endlessMode, difficulty); });
        }
    });
    connect(daily, &QPushButton::clicked, this, [=] { start(dailyMode, {}); });
    column().addWidget(endless);
    column().addWidget(daily);
}

void ShelfPanel::list(const Catalogue& catalogue, const LevelQuery& chosen) {
    const QSignalBlocker silence(list_);
    list_->clear();
    QFont strong = list_->font();
    strong.setWeight(QFont::DemiBold);
    for (const QString& name : {tr("All levels"), tr("Favourites"), tr("Recently played")}) {
        (new QListWidgetItem(name, list_))->setFont(strong);
    }
    for (int volume = 0; volume < catalogue.volumes().size(); ++volume) {
        (new QListWidgetItem(LevelWords::nameOf(catalogue, volume), list_))
            ->setData(shelfRole, catalogue.volumes()[volume].shelf.id);
    }
    list_->setCurrentRow(chosen.scope == LevelQuery::Scope::Collection
                             ? listCount + catalogue.volumeOf(chosen.shelf).value_or(0)
                             : static_cast<int>(chosen.scope));
}

LevelQuery ShelfPanel::query() const {
    return {static_cast<LevelQuery::Scope>(std::min(list_->currentRow(), listCount)),
            list_->currentItem()->data(shelfRole).toString()};
}

QString ShelfPanel::title() const {
    return list_->currentItem()->text();
}

void ShelfPanel::showTally(const Progress::Tally& tally, int levels) {
    progress_->setRange(0, std::max(1, levels));
    progress_->setValue(tally.solved);
    progressText_->setText(
        (tr("Solved: %L1 of %L2").arg(tally.solved).arg(levels) + '\n' + tally.helpText())
            .trimmed());
    progress_->setAccessibleName(progressText_->text());
}

} // namespace quartet::sokoban
