#include "games/duel/workshop/contest_options.h"

#include "common/core/invalid_data.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/roster.h"
#include "games/duel/workshop/map_choice_box.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/seed_box.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

/// Below its real range, a limit's box leaves each bot its own.
bool isSet(const QSpinBox* limit) {
    return limit->value() != limit->minimum();
}

int usualJobs() {
    return std::min(QThread::idealThreadCount(), Tournament::mostJobs);
}

} // namespace

ContestOptions::ContestOptions(QLayout* first)
    : maps_(new MapChoiceBox), seed_(new SeedBox(std::nullopt)), more_(makeTab()),
      rules_(makeComboBox()), limits_(makeComboBox()),
      moveLimit_(makeSpinBox(0, static_cast<int>(roster::longestMoveLimit.count()))),
      memory_(makeSpinBox(roster::leastMemoryMib - 1, roster::mostMemoryMib)),
      jobs_(makeSpinBox(1, Tournament::mostJobs)), fold_(makeFold()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->setSpacing(step);
    column->addLayout(row);
    row->addLayout(first, 1);
    row->addLayout(underCaption(maps_, [] { return tr("Maps"); }), 1);
    row->addLayout(underCaption(seed_, [] { return tr("Seed"); }), 1);
    row->addWidget(more_, 0, Qt::AlignBottom);
    column->addWidget(fold_);

    connect(more_, &QPushButton::toggled, this, &ContestOptions::showFoldState);
    keepTranslated(this, [this] {
        seed_->setPlaceholderText(tr("Random"));
        rules_->setItemText(0, tr("Arena"));
        rules_->setItemText(1, tr("Classic"));
        limits_->setItemText(0, tr("Each bot's"));
        limits_->setItemText(1, tr("Botzone's"));
        moveLimit_->setSuffix(tr(" ms"));
        memory_->setSuffix(tr(" MiB"));
        moveLimit_->setSpecialValueText(tr("Usual"));
        memory_->setSpecialValueText(tr("Usual"));
        showFoldState();
    });
}

QWidget* ContestOptions::makeFold() {
    rules_->addItems({QString(), QString()});
    limits_->addItems({QString(), QString()});
    moveLimit_->setSingleStep(50);
    jobs_->setValue(usualJobs());
    auto* fold = new QWidget;
    auto* row = new QHBoxLayout(fold);
    row->setContentsMargins({});
    row->setSpacing(step);
    row->addLayout(underCaption(rules_, [] { return tr("Rules"); }), 1);
    row->addLayout(underCaption(limits_, [] { return tr("Limits"); }), 1);
    row->addLayout(underCaption(moveLimit_, [] { return tr("Time a turn"); }), 1);
    row->addLayout(underCaption(memory_, [] { return tr("Memory"); }), 1);
    row->addLayout(underCaption(jobs_, [] { return tr("Games at once"); }), 1);
    return fold;
}

void ContestOptions::showFoldState() {
    const bool isOpen = more_->isChecked();
    const auto changed =
        std::ranges::count(std::array{rules_->currentIndex() != 0, limits_->currentIndex() != 0,
                                      isSet(moveLimit_), isSet(memory_), changedJobs().has_value()},
                           true);
    //: The number is how many of the hidden options have been changed.
    more_->setText(isOpen || changed == 0 ? tr("More options")
                                          : tr("More options (%1)").arg(changed));
    more_->setIcon(glyphIcon(isOpen ? Glyph::Minus : Glyph::Plus, Theme::of(palette()).secondary));
    fold_->setVisible(isOpen);
}

void ContestOptions::setLocked(bool isLocked) {
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->setEnabled(!isLocked || child == more_);
    }
}

Tournament ContestOptions::planFor(const QList<Entrant>& entrants, int gamesPerPair) const {
    Tournament plan{.entrants = {},
                    .rules = rules_->currentIndex() == 0 ? RuleSet::Arena : RuleSet::Classic,
                    .gamesPerPair = gamesPerPair,
                    .seed = seed_->text().isEmpty() ? randomMapSeed() : seed_->seed(),
                    .jobs = jobs_->value(),
                    .maps = maps_->choice()};
    if (plan.rules == RuleSet::Classic && needsArenaRules(entrants)) {
        throw InvalidData(tr("Your own bots know only the Arena rules. Choose those under More "
                             "options.")
                              .toStdString());
    }
    for (const Entrant& entrant : entrants) {
        plan.entrants << limited(entrant);
    }
    return plan;
}

Entrant ContestOptions::limited(const Entrant& entrant) const {
    Entrant result =
        withLimits(entrant, limits_->currentIndex() == 0 ? Limits::Own : Limits::Botzone);
    if (isSet(moveLimit_)) {
        result.program.moveLimit = std::chrono::milliseconds(moveLimit_->value());
    }
    if (isSet(memory_)) {
        result.program.memoryMib = memory_->value();
    }
    return result;
}

std::optional<int> ContestOptions::changedJobs() const {
    return jobs_->value() == usualJobs() ? std::nullopt : std::optional(jobs_->value());
}

} // namespace quartet::duel
