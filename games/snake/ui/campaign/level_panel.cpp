#include "games/snake/ui/campaign/level_panel.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/art/goal_banner.h"
#include "games/snake/art/help_art.h"
#include "games/snake/rules/rules.h"

#include <QComboBox>

namespace quartet::snake {

LevelPanel::LevelPanel(const GameModule& game, Difficulty difficulty)
    : game_(game),
      frame_(new PaintedWidget([this](QPainter& painter, const QRect& rect, const Theme& theme) {
          if (!picture_.isNull()) {
              picture_.paint(painter, rect, theme);
          }
      })),
      name_(new ElidedLabel(TextStyle::Heading)), goal_(makeLabel(TextStyle::Strong)),
      note_(makeLabel(TextStyle::Body, Emphasis::Secondary)), difficulties_(makeComboBox()),
      play_(makeButton(Emphasis::Primary)) {
    const int step = scaledByFont(Theme::spacing);
    goal_->setWordWrap(true);
    note_->setWordWrap(true);
    note_->setAlignment(Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    column().setContentsMargins(QMargins() + 3 * step / 2);
    column().setSpacing(step);
    for (QWidget* part : QWidgetList{frame_, name_, goal_, note_, difficulties_, play_}) {
        column().addWidget(part);
    }
    difficulties_->addItems(QStringList(allDifficulties.size()));
    difficulties_->setCurrentIndex(static_cast<int>(difficulty));
    keepTranslated(this, [this] {
        nameComboBox(difficulties_, game_.terms().difficulty);
        for (const Difficulty each : allDifficulties) {
            difficulties_->setItemText(static_cast<int>(each),
                                       tr("%1 · %n heart(s)", nullptr, LevelGame::heartsAt(each))
                                           .arg(game_.difficultyName(each)));
        }
        play_->setText(tr("Play"));
    });
    connect(difficulties_, &QComboBox::currentIndexChanged, this, &LevelPanel::difficultyChanged);
    connect(play_, &QPushButton::clicked, this, &LevelPanel::playRequested);
}

Difficulty LevelPanel::difficulty() const {
    return static_cast<Difficulty>(difficulties_->currentIndex());
}

bool LevelPanel::canPlay() const {
    return play_->isEnabled();
}

void LevelPanel::showLevel(const LevelCollection& collection, const LevelEntry& entry,
                           const LevelProgress& progress) {
    const int winsToOpen = progress.winsToOpen(collection, entry);
    name_->setText(collection.numberedName(entry));
    play_->setEnabled(entry.isPlayable() && winsToOpen == 0);
    frame_->setVisible(entry.isPlayable());
    if (!entry.level) {
        goal_->setText(tr("This level cannot be played"));
        note_->setText(entry.problem);
        return;
    }
    picture_ = Picture([level = *entry.level](QPainter& painter, QSize size, const Theme& theme) {
        helpArt::paintLevel(painter, size, level, theme);
    });
    frame_->update();
    goal_->setText(GoalBanner::goalText(entry.level->goal));
    const Category category = setupOf(collection, entry, difficulty()).category;
    QStringList notes;
    if (winsToOpen > 0) {
        notes << tr("Win %n more level(s) to open it.", nullptr, winsToOpen);
    }
    if (const std::optional<int> steps = progress.fewestSteps(entry, difficulty())) {
        notes << tr("Your best: %1").arg(game_.effortText(category, *steps));
    }
    if (const std::optional<StarLimits>& limits = entry.level->starLimits) {
        notes << tr("Two stars within %1").arg(game_.effortText(category, limits->second))
              << tr("Three stars within %1").arg(game_.effortText(category, limits->third));
    }
    if (entry.level->isGentle) {
        notes << tr("Bumps cost no hearts here.");
    }
    note_->setText(notes.join('\n'));
}

void LevelPanel::resizeEvent(QResizeEvent* /*event*/) {
    frame_->setFixedHeight(std::min(width() * 2 / 3, height() * 2 / 5));
}

} // namespace quartet::snake
