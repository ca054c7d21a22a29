#include "games/duel/ui/seat_chooser.h"

#include "common/store/store.h"
#include "common/ui/accessibility.h"
#include "common/ui/glyphs.h"
#include "common/ui/widget_helpers.h"
#include "games/duel/arena/entrant.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace quartet::duel {
namespace {

using Kind = Contender::Kind;

} // namespace

QList<Contender> availableContenders(const Lobby& lobby) {
    QList<Player> players = lobby.store.players();
    std::ranges::sort(players, {}, &Player::name);
    QList<Contender> contenders{lobby.player};
    const auto add = [&](const Contender& contender) {
        if (!contenders.contains(contender)) {
            contenders << contender;
        }
    };
    const auto addAll = [&](Kind kind) {
        for (const Player& player : std::as_const(players)) {
            if (player.contender.kind == kind) {
                add(player.contender);
            }
        }
    };
    addAll(Kind::Profile);
    add({});
    for (const Level level : allLevels) {
        add(builtInEntrant(level).contender);
    }
    addAll(Kind::OutsideBot);
    return contenders;
}

SeatChooser::SeatChooser(const Setup& lastChoice, const Lobby& lobby)
    : store_(lobby.store), contenders_(availableContenders(lobby)), arena_(new QCheckBox),
      wantsArena_(lastChoice.category.board == ruleSetId(RuleSet::Arena)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const Side side : bothSides) {
        row->addLayout(makeSeat(side, lastChoice.contenders.at(static_cast<std::size_t>(side))), 1);
    }
    arena_->setFont(fontFor(TextStyle::Strong));
    column->addSpacing(Theme::spacing);
    column->addWidget(arena_);
    connect(arena_, &QCheckBox::clicked, this, [this](bool checked) { wantsArena_ = checked; });
    followSeats();
}

QLayout* SeatChooser::makeSeat(Side side, const Contender& chosen) {
    auto* box = seats_[side] = new QComboBox;
    box->setFont(fontFor(TextStyle::Strong));
    nameComboBox(box, MatchWording::sideName(side));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Contender& contender : std::as_const(contenders_)) {
        box->addItem(glyphIcon(contender.isPerson() ? Glyph::Person : Glyph::Robot,
                               QColor(sideColours[side])),
                     Lobby::nameOf(contender));
    }
    box->setCurrentIndex(static_cast<int>(contenders_.indexOf(chosen)));
    connect(box, &QComboBox::currentIndexChanged, this, &SeatChooser::followSeats);

    auto* column = new QVBoxLayout;
    column->addWidget(
        makeLabel(TextStyle::Strong, Emphasis::Secondary, MatchWording::sideName(side)));
    column->addWidget(box);
    return column;
}

const Contender& SeatChooser::chosen(Side side) const {
    return contenders_.at(seats_[side]->currentIndex());
}

void SeatChooser::followSeats() {
    const bool isForced =
        chosen(Side::Blue).kind == Kind::OutsideBot || chosen(Side::Red).kind == Kind::OutsideBot;
    arena_->setEnabled(!isForced);
    arena_->setChecked(isForced || wantsArena_);
    arena_->setText(isForced ? tr("Arena rules, which outside bots expect")
                             : tr("Arena rules: fewer walls, and a longer first spurt of growth"));
}

void SeatChooser::fillIn(Setup& setup) const {
    setup.category.board = ruleSetId(arena_->isChecked() ? RuleSet::Arena : RuleSet::Classic);
    setup.contenders = {chosen(Side::Blue), chosen(Side::Red)};
}

QString SeatChooser::problem() const {
    for (const Side side : bothSides) {
        const auto bot =
            chosen(side).kind == Kind::OutsideBot ? store_.player(chosen(side)) : std::nullopt;
        if (const auto reason = bot ? refusal(bot->program) : std::nullopt) {
            return tr("%1 cannot play. %2").arg(Lobby::nameOf(chosen(side)), *reason);
        }
    }
    return {};
}

} // namespace quartet::duel
