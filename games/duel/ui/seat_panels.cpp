#include "games/duel/ui/seat_panels.h"

#include "common/storage/ratings.h"
#include "common/ui/input/key_map.h"
#include "common/ui/play/portraits.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/art/opponent_art.h"
#include "games/duel/ui/view.h"

namespace quartet::duel {
namespace {

QIcon faceOf(const Participant& participant, Store& store) {
    constexpr QRect area(0, 0, 192, 192);
    const std::optional<int> rung = rungOf(participant.name);
    if (rung && participant.kind == Participant::Kind::BuiltInBot) {
        return paintSprite(
            area.size(), [&](QPainter& painter) { OpponentArt::paintFace(painter, area, *rung); });
    }
    return Portraits(store).iconOf(participant);
}

} // namespace

SeatPanels::SeatPanels(View& view, const AppServices* services)
    : view_(view), panels_{new SeatPanel(Side::Blue, &view), new SeatPanel(Side::Red, &view)} {
    if (services == nullptr) {
        return;
    }
    const bool isRated = view.session().mode().isRated && !view.isOverNetwork();
    for (const Side side : bothSides) {
        const Participant participant = view.participant(side);
        panels_[side]->setFace(faceOf(participant, services->store));
        if (isRated && participant.kind != Participant::Kind::Guest) {
            Ratings ratings(services->store, view.session().rules());
            ratings_[side] = ratings.of(participant).value_or(Rating{}).points;
        }
    }
}

QList<KeyHint> SeatPanels::keysOf(Side side) const {
    if (!view_.hasTwoPeople()) {
        return view_.keyMap().steeringHint({});
    }
    return {view_.keyMap().steeringHint(side == Side::Blue ? KeySet::First : KeySet::Second, {})};
}

SeatPanel::Content SeatPanels::describe(Side side) const {
    const Game& game = view_.game();
    SeatPanel::Content content{.name = MatchWording::nameOf(view_.participant(side)),
                               .status = MatchWording::sideName(side),
                               .isDead = game.snake(side).fault.has_value()};
    const bool isSeated = view_.isSeated(side);
    if (isSeated && view_.waitsForPeople()) {
        content.colour = MatchWording::sideName(side);
    }
    if (isSeated && view_.participant(side).isPerson()) {
        content.keys = keysOf(side);
    }
    if (game.result().isOver()) {
        // No rating: it is out of date now, and the result has the new one.
        content.isLit = game.winner() == side;
        content.status = content.isLit ? tr("Winner") : tr("Out");
        return content;
    }
    if (const auto rating = ratings_[side]) {
        content.rating =
            game.result().assisted ? tr("Not rated") : tr("Rating %1").arg(qRound(*rating));
    }
    if (isSeated && view_.frame().phase != Phase::Over) {
        content.isLit = view_.waitsForPeople() && view_.hasChosen(side);
        content.status = statusOf(side);
    }
    return content;
}

QString SeatPanels::statusOf(Side side) const {
    const Participant participant = view_.participant(side);
    const Frame& frame = view_.frame();
    const bool isThinking = !participant.isPerson() && !view_.hasChosen(side) &&
                            (frame.phase == Phase::Playing || frame.phase == Phase::Countdown);
    if (!view_.waitsForPeople()) {
        // Flipping with every step would only flicker, so it shows when a bot holds the match up.
        return isThinking && participant.isBot() && frame.fraction >= 1
                   ? tr("Thinking…")
                   : MatchWording::sideName(side);
    }
    if (view_.hasChosen(side)) {
        return tr("Ready");
    }
    if (participant.isPerson()) {
        return tr("Your move");
    }
    return isThinking ? tr("Thinking…") : tr("Waiting");
}

bool SeatPanels::refresh() {
    const bool hasBlueChanged = panels_.blue->setContent(describe(Side::Blue));
    return panels_.red->setContent(describe(Side::Red)) || hasBlueChanged;
}

int SeatPanels::width() const {
    // The result stands beside the view then, and says all that the panels do.
    if (view_.width() < scaledByFont(95 * Theme::spacing) && view_.frame().phase == Phase::Over) {
        return 0;
    }
    // So does the transcript beside a replay.
    if (view_.width() < scaledByFont(80 * Theme::spacing) && view_.session().isWatching()) {
        return 0;
    }
    return std::clamp(view_.width() * 3 / 20, scaledByFont(16 * Theme::spacing),
                      scaledByFont(26 * Theme::spacing));
}

void SeatPanels::place(const QRect& board) {
    const int gap = std::clamp((board.left() - width()) / 2, margin, 2 * margin);
    for (const Side side : bothSides) {
        SeatPanel& panel = *panels_[side];
        panel.setVisible(width() > 0);
        panel.resize(width(), panel.sizeHint().height());
        panel.move(side == Side::Blue ? QPoint(board.left() - gap - panel.width(),
                                               board.bottom() + 1 - panel.height())
                                      : QPoint(board.right() + 1 + gap, board.top()));
    }
}

} // namespace quartet::duel
