#include "games/duel/ui/view.h"

#include "common/storage/ratings.h"
#include "common/ui/input/key_map.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

constexpr int margin = 3 * Theme::spacing / 2;

} // namespace

View::View(const Session& session, const AppServices* services)
    : GameView(session), panels_{new SeatPanel(Side::Blue, this), new SeatPanel(Side::Red, this)} {
    using enum KeyboardPlayer::Keying;
    const auto turnByTurn = hasTwoPeople() ? Replacing : Queued;
    for (const Side side : bothSides) {
        if (services != nullptr && participant(side).isPerson()) {
            keyboards_[side] =
                std::make_shared<KeyboardPlayer>(side, isRealTime() ? Turning : turnByTurn);
        }
        if (services != nullptr) {
            panels_[side]->setFace(Portraits(services->store).iconOf(participant(side)));
        }
        if (services != nullptr && participant(side).kind != Participant::Kind::Guest) {
            Ratings ratings(services->store, session.rules());
            ratings_[side] = ratings.of(participant(side)).value_or(Rating{}).points;
        }
    }
    keepTranslated(this, [this] { showSeats(); });
}

std::shared_ptr<Player> View::keyboardPlayer(int seat) {
    return keyboards_[bothSides.at(static_cast<std::size_t>(seat))];
}

bool View::isRealTime() const {
    return session().setup().category.mode == realTimeMode;
}

bool View::waitsForPeople() const {
    return !isRealTime() && session().people() > 0;
}

bool View::hasTwoPeople() const {
    return session().people() == 2;
}

BySide<QString> View::names() const {
    return MatchWording::distinctNames(participant(Side::Blue), participant(Side::Red));
}

Pace View::pace() const {
    return {isRealTime() ? Pace::Driver::Time : Pace::Driver::Moves,
            stepLength(session().setup().category), hasTwoPeople()};
}

void View::stepped() {
    if (game().result().isOver()) {
        emit sounded({Sound::Crash});
    } else if (!isRealTime() || hasPersonTurned()) {
        emit sounded({Sound::Step});
    }
    if (!isRealTime()) {
        emit described(narration());
    }
}

bool View::hasPersonTurned() const {
    const auto& turns = game().history();
    return turns.size() > 1 && std::ranges::any_of(bothSides, [&](Side side) {
               return participant(side).isPerson() &&
                      turns.back()[side] != turns[turns.size() - 2][side];
           });
}

QString View::narration() const {
    QStringList sentences{MatchWording::lastTurn(game())};
    for (const Side side : bothSides) {
        if (participant(side).isPerson() && !game().result().isOver()) {
            sentences << MatchWording::openWays(game(), side);
        }
    }
    if (game().result().isOver()) {
        sentences << verdict();
    }
    return sentences.join(' ');
}

void View::steer(SteeringKeys::Key key, bool isRepeat) {
    Side side = key.set == KeySet::Second ? Side::Red : Side::Blue;
    if (!hasTwoPeople()) {
        side = participant(Side::Blue).isPerson() ? Side::Blue : Side::Red;
    }
    if (isRepeat) {
        return;
    }
    if (const auto& keyboard = keyboards_[side]) {
        const bool wasReady = keyboard->isReady();
        keyboard->steer(key.direction, game());
        if (!wasReady) {
            answerChoice(side);
        }
    }
    showSeats();
    emit playRequested();
    emit playerReady();
}

/// Says whether a person's key was taken, but never which way it leads: the rival is listening.
void View::answerChoice(Side side) {
    if (!keyboards_[side]->isReady()) {
        emit sounded({Sound::Blocked});
        emit described(tr("A snake cannot turn back.") + ' ' +
                       MatchWording::openWays(game(), side));
    } else if (hasTwoPeople() && !keyboards_[other(side)]->isReady()) {
        emit sounded({Sound::Bump});
        emit described(tr("%1 has chosen.").arg(MatchWording::sideName(side)));
    }
}

void View::releaseControls() {
    for (const Side side : bothSides) {
        if (keyboards_[side]) {
            keyboards_[side]->forgetKeys();
        }
    }
}

void View::presented() {
    showSeats();
}

QList<Figure> View::figures() const {
    const std::size_t length =
        std::max(game().snake(Side::Blue).body.size(), game().snake(Side::Red).body.size());
    return {{tr("Turns"), QLocale().toString(game().turns())},
            {tr("Length"), QLocale().toString(static_cast<int>(length))}};
}

Hint View::hint() const {
    if (session().people() == 0) {
        return {tr("Which bot will last longer?"),
                {keyMap().hint(SteeringKey{}.id(), tr("to start"))}};
    }
    const QString goal = tr("Last longer than the other snake.");
    if (hasTwoPeople()) {
        return {goal,
                {keyMap().steeringHint(KeySet::First, MatchWording::sideName(Side::Blue)),
                 keyMap().steeringHint(KeySet::Second, MatchWording::sideName(Side::Red))}};
    }
    return {goal,
            steeringHint(participant(Side::Blue).isPerson() ? tr("steer blue") : tr("steer red"))};
}

QString View::verdict() const {
    return MatchWording::result(game().result().outcome, names());
}

QString View::explanation() const {
    QStringList causes;
    for (const Side side : bothSides) {
        if (const auto fault = game().snake(side).fault) {
            causes << MatchWording::cause(*fault, names()[side]);
        }
    }
    return causes.join('\n');
}

QList<KeyHint> View::keysOf(Side side) const {
    if (!hasTwoPeople()) {
        return steeringHint({});
    }
    return {keyMap().steeringHint(side == Side::Blue ? KeySet::First : KeySet::Second, {})};
}

SeatPanel::Content View::describe(Side side) const {
    SeatPanel::Content content{.name = MatchWording::nameOf(participant(side)),
                               .status = MatchWording::sideName(side),
                               .isDead = game().snake(side).fault.has_value()};
    const bool isPerson = participant(side).isPerson();
    const Player* player = isPerson ? keyboards_[side].get() : session().player(seatOf(side));
    const bool isSeated = player != nullptr && !session().isWatching();
    if (isSeated && waitsForPeople()) {
        content.colour = MatchWording::sideName(side);
    }
    if (isSeated && isPerson) {
        content.keys = keysOf(side);
    }
    if (game().result().isOver()) {
        // No rating: it is out of date now, and the result has the new one.
        content.isLit = game().winner() == side;
        content.status = content.isLit ? tr("Winner") : tr("Out");
        return content;
    }
    if (const auto rating = ratings_[side]) {
        content.rating = tr("Rating %1").arg(qRound(*rating));
    }
    if (isSeated) {
        content.isLit = waitsForPeople() && player->isReady();
        content.status = statusOf(side, *player);
    }
    return content;
}

QString View::statusOf(Side side, const Player& player) const {
    const bool isPerson = participant(side).isPerson();
    const bool isThinking = !isPerson && !player.isReady() &&
                            (frame().phase == Phase::Playing || frame().phase == Phase::Countdown);
    if (!waitsForPeople()) {
        // Flipping with every step would only flicker, so it shows when a bot holds the match up.
        return isThinking && frame().fraction >= 1 ? tr("Thinking…") : MatchWording::sideName(side);
    }
    if (player.isReady()) {
        return tr("Ready");
    }
    if (isPerson) {
        return tr("Your move");
    }
    return isThinking ? tr("Thinking…") : tr("Waiting");
}

void View::showSeats() {
    for (const Side side : bothSides) {
        if (panels_[side]->setContent(describe(side))) {
            placePanels();
        }
    }
}

int View::panelWidth() const {
    // The result stands beside the view then, and says all that the panels do.
    if (width() < scaledByFont(95 * Theme::spacing) && frame().phase == Phase::Over) {
        return 0;
    }
    return std::clamp(width() * 3 / 20, scaledByFont(16 * Theme::spacing),
                      scaledByFont(26 * Theme::spacing));
}

GridLayout View::layoutFor(QSize size) const {
    const QMargins spare =
        QMargins(panelWidth() + 2 * margin, margin, panelWidth() + 2 * margin, margin) *
        devicePixelRatioF();
    return GridLayout::fit(game().map().size, QRect({}, size) - spare, 1, size.height());
}

/// Each panel stands by its own snake's corner.
void View::placePanels() {
    const GridLayout layout = layoutFor(deviceSize());
    const QRect board = fromDevice(layout.rect() + (QMargins() + layout.cell)).toRect();
    const int gap = std::clamp((board.left() - panelWidth()) / 2, margin, 2 * margin);
    for (const Side side : bothSides) {
        SeatPanel& panel = *panels_[side];
        panel.setVisible(panelWidth() > 0);
        panel.resize(panelWidth(), panel.sizeHint().height());
        panel.move(side == Side::Blue ? QPoint(board.left() - gap - panel.width(),
                                               board.bottom() + 1 - panel.height())
                                      : QPoint(board.right() + 1 + gap, board.top()));
    }
}

void View::resizeEvent(QResizeEvent* /*event*/) {
    placePanels();
}

QList<QRectF> View::pieces() const {
    const GridLayout layout = layoutFor(deviceSize());
    QList<QRectF> rects;
    for (const Side side : bothSides) {
        for (const Cell cell : game().snake(side).body) {
            rects << fromDevice(layout.rectOf(cell));
        }
        rects << fromDevice(layout.rectOf(game().snake(side).body.front()) +
                            (QMargins() + layout.cell));
    }
    return rects;
}

QRect View::movingArea() const {
    if (game().result().isOver()) { // A crash sends rings past the wall.
        return rect();
    }
    return fromDevice(Scene::reachOfSnakes(layoutFor(deviceSize()))).toAlignedRect();
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, layoutFor(size), game(), frame(), Theme::of(palette()));
}

} // namespace quartet::duel
