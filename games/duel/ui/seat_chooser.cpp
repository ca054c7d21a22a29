#include "games/duel/ui/seat_chooser.h"

#include "common/storage/profiles.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/roster.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace quartet::duel {
namespace {

using Kind = Participant::Kind;

} // namespace

QList<Participant> availableParticipants(const AppServices& services) {
    QList<Participant> participants{services.signedIn};
    for (const Participant& person : Profiles(services.store).all() + QList{Participant{}}) {
        if (person != services.signedIn) {
            participants << person;
        }
    }
    for (const BotLevel level : allLevels) {
        participants << builtInEntrant(level).participant;
    }
    return participants + roster::participants(services.store);
}

SeatChooser::SeatChooser(const Setup& lastChoice, const AppServices& services)
    : store_(services.store), participants_(availableParticipants(services)), arena_(new QCheckBox),
      more_(new FoldOut(arena_)),
      wantsArena_(lastChoice.category.board == ruleSetId(RuleSet::Arena)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const Side side : bothSides) {
        row->addLayout(makeSeat(side, lastChoice.participants.at(static_cast<std::size_t>(side))),
                       1);
    }
    arena_->setFont(fontFor(TextStyle::Strong));
    column->addWidget(more_);
    connect(arena_, &QCheckBox::clicked, this, [this](bool checked) {
        wantsArena_ = checked;
        followSeats();
    });
    followSeats();
}

QLayout* SeatChooser::makeSeat(Side side, const Participant& chosen) {
    auto* box = seats_[side] = makeComboBox();
    box->setFont(fontFor(TextStyle::Strong));
    nameComboBox(box, MatchWording::sideName(side));
    box->setIconSize(QSize(1, 1) * scaledByFont(7 * Theme::spacing / 2));
    const Portraits portraits(store_);
    for (const Participant& participant : std::as_const(participants_)) {
        box->addItem(portraits.iconOf(participant), MatchWording::nameOf(participant));
    }
    box->setCurrentIndex(static_cast<int>(participants_.indexOf(chosen)));
    connect(box, &QComboBox::currentIndexChanged, this, &SeatChooser::followSeats);

    auto* swatch = new PaintedWidget([side](QPainter& painter, const QRect& rect, const Theme&) {
        fillRounded(painter, rect, rect.height() / 2.0, QColor(sideColours[side]));
    });
    swatch->setFixedSize(QSize(3, 1) * scaledByFont(3 * Theme::spacing / 2));
    auto* heading = new QHBoxLayout;
    heading->addWidget(swatch);
    heading->addWidget(
        makeLabel(TextStyle::Strong, Emphasis::Secondary, MatchWording::sideName(side)), 1);
    auto* column = new QVBoxLayout;
    column->addLayout(heading);
    column->addWidget(box);
    return column;
}

const Participant& SeatChooser::chosen(Side side) const {
    return participants_.at(seats_[side]->currentIndex());
}

void SeatChooser::followSeats() {
    const bool isForced =
        chosen(Side::Blue).kind == Kind::OutsideBot || chosen(Side::Red).kind == Kind::OutsideBot;
    arena_->setEnabled(!isForced);
    arena_->setChecked(isForced || wantsArena_);
    arena_->setText(isForced ? tr("Arena rules, which outside bots expect")
                             : tr("Arena rules: fewer walls, and a longer first spurt of growth"));
    more_->setSummary(arena_->isChecked() ? tr("Arena rules") : tr("Classic rules"));
}

void SeatChooser::fillIn(Setup& setup) const {
    setup.category.board = ruleSetId(arena_->isChecked() ? RuleSet::Arena : RuleSet::Classic);
    setup.participants = {chosen(Side::Blue), chosen(Side::Red)};
}

QString SeatChooser::problem() const {
    for (const Side side : bothSides) {
        const auto bot = roster::find(store_, chosen(side));
        if (const auto reason = bot ? refusal(bot->program) : std::nullopt) {
            return tr("%1 cannot play. %2").arg(MatchWording::nameOf(chosen(side)), *reason);
        }
    }
    return {};
}

} // namespace quartet::duel
