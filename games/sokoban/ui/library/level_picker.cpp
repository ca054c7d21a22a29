#include "games/sokoban/ui/library/level_picker.h"

#include "common/storage/results.h"
#include "common/storage/saves.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/library/level_board.h"

#include <QComboBox>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

class Stars : public QWidget {
public:
    explicit Stars(int earned) : earned_(earned) {
        setFixedSize(14 * step, 4 * step);
        setAccessibleName(LevelPicker::tr("Stars: %1 of 3").arg(earned));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintStars(painter, rect(), earned_, Theme::of(palette()));
    }

private:
    int earned_;
};

} // namespace

LevelPicker::LevelPicker(const GameModule& game, const Campaign& campaign, Series& series,
                         const Category& lastChoice, AppServices services)
    : series_(series), services_(std::move(services)), progress_(services_.store),
      mode_(lastChoice.mode), difficulty_(lastChoice.difficulty),
      tally_(makeLabel(TextStyle::Strong, Emphasis::Secondary)),
      expert_(makeButton(Emphasis::Secondary)), daily_(makeDailyNote(game)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(daily_);
    earlierDays_ = Saves(services_.store, rules()).inMode(dailyMode);
    earlierDays_.removeIf([this](const Replay& saved) {
        return Series::dateOf(saved.setup.category) == services_.today();
    });
    day_ = makeDayChoice(game);
    column->addWidget(day_);
    const std::string unfinished = progress_.markOf(lastChoice.board) ? "" : lastChoice.board;
    const auto fill = [&](Page& page, const QList<Campaign::Entry>& levels) {
        page.levels =
            new LevelBoard(levels, progress_, Campaign::pick(levels, unfinished, progress_).number);
        page.tally = joined(Campaign::summary(levels, progress_));
        column->addWidget(page.levels);
    };
    fill(expertPage_, campaign.expertEntries());
    const Campaign::Entry* last = campaign.find(lastChoice.board);
    expert_->setCheckable(true);
    expert_->setChecked(last != nullptr && last->level.isExpert);
    for (const Difficulty difficulty : allDifficulties) {
        Page& page = pages_.at(static_cast<std::size_t>(difficulty));
        fill(page, campaign.entries(difficulty));
        page.unfinished =
            Saves(services_.store, rules()).find({rules().id, endlessMode, difficulty});
        page.endless = makeEndlessChoice(page.unfinished);
        column->addWidget(page.endless);
    }
    column->addLayout(makeFoot());
    showChoice();
}

QLayout* LevelPicker::makeFoot() {
    QPushButton* more = makeButton(Emphasis::Secondary, tr("Library and editor…"));
    more->setToolTip(tr("All levels, your own files and the editor"));
    more->setAutoDefault(false);
    connect(more, &QPushButton::clicked, this, [this] {
        window()->close();
        emit libraryRequested();
    });
    expert_->setAutoDefault(false);
    connect(expert_, &QPushButton::toggled, this, &LevelPicker::showChoice);
    tally_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(tally_, 1);
    row->addWidget(expert_);
    row->addWidget(more);
    return row;
}

TileGroup* LevelPicker::makeEndlessChoice(const std::optional<Replay>& unfinished) {
    QList<Choice> choices{{tr("A new level"), tr("Made for you on the spot")}};
    if (unfinished) {
        choices.prepend(
            {tr("Carry on"),
             tr("The level that you left at move %L1").arg(unfinished->result().score)});
    }
    return new TileGroup(tr("Level"), choices, 0);
}

QWidget* LevelPicker::makeDailyNote(const GameModule& game) const {
    const QDate today = services_.today();
    const auto mark = progress_.markOf(today);
    QString state = tr("Not solved yet");
    int stars = 0;
    if (mark) {
        state = joined({tr("Solved"), mark->text(), tr("A new level comes tomorrow")});
        if (const auto replay = Results(services_.store).replayOf(mark->scoreId)) {
            stars = mark->stars(parFor(Series::solutionOf(replay->setup).size()));
        }
    }
    auto* words = new QVBoxLayout;
    for (QLabel* label : {makeLabel(TextStyle::Heading, Emphasis::Primary,
                                    joined({QLocale().toString(today, QLocale::LongFormat),
                                            game.difficultyName(Series::difficultyOn(today))})),
                          makeLabel(TextStyle::Body, Emphasis::Secondary, state)}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(new Stars(stars));
    auto* panel = new Panel;
    panel->column().setContentsMargins(QMargins() + 2 * step);
    panel->column().addLayout(row);
    return panel;
}

QComboBox* LevelPicker::makeDayChoice(const GameModule& game) const {
    auto* box = new QComboBox;
    box->setFont(fontFor(TextStyle::Strong));
    nameComboBox(box, tr("Level"));
    box->addItem(tr("Today’s level"));
    for (const Replay& saved : earlierDays_) {
        box->addItem(tr("Carry on: %1").arg(game.categoryName(saved.setup.category)));
    }
    return box;
}

const LevelPicker::Page& LevelPicker::page() const {
    return mode_ == classicMode && difficulty_ == Difficulty::Hard && expert_->isChecked()
               ? expertPage_
               : pages_.at(static_cast<std::size_t>(difficulty_));
}

void LevelPicker::fillIn(Setup& setup) const {
    const Page& offer = page();
    if (mode_ == classicMode) {
        setup.category.board = offer.levels->chosen().key;
    } else if (mode_ == endlessMode && offer.unfinished && offer.endless->chosen() == 0) {
        setup = offer.unfinished->setup;
    } else if (mode_ == dailyMode && day_->currentIndex() > 0) {
        setup = earlierDays_.at(day_->currentIndex() - 1).setup;
    }
}

void LevelPicker::setMode(const std::string& mode) {
    mode_ = mode;
    showChoice();
}

void LevelPicker::setDifficulty(Difficulty difficulty) {
    difficulty_ = difficulty;
    showChoice();
}

/// While the player is still choosing, the level is already being made.
void LevelPicker::showChoice() {
    for (const Page& other : pages_) {
        other.levels->hide();
        other.endless->hide();
    }
    expertPage_.levels->hide();
    expert_->setVisible(mode_ == classicMode && difficulty_ == Difficulty::Hard);
    expert_->setText(expert_->isChecked() ? tr("Hard levels") : tr("Expert world"));
    daily_->setVisible(mode_ == dailyMode);
    day_->setVisible(mode_ == dailyMode && !earlierDays_.isEmpty());
    const Progress::Tally tally = progress_.tallyOf(mode_);
    if (mode_ == dailyMode) {
        series_.prepare(services_.today());
        tally_->setText(joined({tr("Days solved: %L1").arg(tally.solved), tally.helpText()}));
    } else if (mode_ == endlessMode) {
        series_.prepare(services_.seed.value_or(series_.freshSeed()), difficulty_);
        tally_->setText(joined({tr("Levels solved: %L1").arg(tally.solved), tally.helpText()}));
        page().endless->show();
    } else {
        tally_->setText(page().tally);
        page().levels->show();
    }
}

} // namespace quartet::sokoban
