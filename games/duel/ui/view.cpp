#include "games/duel/ui/view.h"

#include "common/storage/store.h"
#include "common/ui/input/key_map.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

constexpr int margin = 3 * Theme::spacing / 2;

} // namespace

View::View(const Setup& setup, const AppServices* services)
    : setup_(setup), game_(newGame(setup)),
      panels_{new SeatPanel(Side::Blue, this), new SeatPanel(Side::Red, this)} {
    if (services != nullptr) {
        fillSeats(services->store);
    }
    keepTranslated(this, [this] {
        showSeats();
        placePanels();
    });
}

void View::fillSeats(Store& store) {
    for (const Side side : bothSides) {
        seats_[side] = makeSeat(side, store);
        connect(seats_[side].get(), &SideInput::decided, this, [this] {
            showSeats();
            emit inputReady();
        });
        if (participant(side).kind != Participant::Kind::Guest) {
            ratings_[side] = store.player(participant(side)).value_or(Player{}).rating;
        }
    }
}

std::unique_ptr<SideInput> View::makeSeat(Side side, Store& store) const {
    const Participant& who = participant(side);
    if (who.isPerson()) {
        const auto turnByTurn =
            hasTwoPeople() ? SideInput::Keying::Replacing : SideInput::Keying::Queued;
        return std::make_unique<SideInput>(side,
                                           isRealTime() ? SideInput::Keying::Turning : turnByTurn);
    }
    const std::uint64_t seed = setup_.seed + static_cast<std::uint64_t>(side);
    if (const auto level = levelFromId(who.name);
        level && who.kind == Participant::Kind::BuiltInBot) {
        // It thinks while the last turn is shown, and is done before the next is due.
        const auto time =
            duration_cast<std::chrono::milliseconds>(stepLength(setup_.category) * 0.8);
        return std::make_unique<SideInput>(side, builtInEntrant(*level, time), seed);
    }
    if (const auto bot = store.player(who)) {
        return std::make_unique<SideInput>(side, outsideEntrant(*bot, store.folder()), seed);
    }
    throw InvalidData(
        tr("there is no bot “%1” any more").arg(AppServices::nameOf(who)).toStdString());
}

const Participant& View::participant(Side side) const {
    return setup_.participants.at(static_cast<std::size_t>(side));
}

bool View::isRealTime() const {
    return setup_.category.mode == realTimeMode;
}

bool View::waitsForPeople() const {
    return !isRealTime() && std::ranges::any_of(setup_.participants, &Participant::isPerson);
}

bool View::hasTwoPeople() const {
    return std::ranges::all_of(setup_.participants, &Participant::isPerson);
}

BySide<QString> View::names() const {
    return MatchWording::distinctNames(participant(Side::Blue), participant(Side::Red));
}

Pace View::pace() const {
    return {isRealTime() ? Pace::Driver::Time : Pace::Driver::Moves, stepLength(setup_.category),
            hasTwoPeople()};
}

std::optional<Input> View::takeInput() {
    if (!seats_.blue || !seats_.blue->isReady() || !seats_.red->isReady()) {
        return std::nullopt;
    }
    return inputFor({seats_.blue->take(game_), seats_.red->take(game_)});
}

void View::stepped() {
    if (game_.result().isOver()) {
        emit sounded({Sound::Crash});
    } else if (!isRealTime() || hasPersonTurned()) {
        emit sounded({Sound::Step});
    }
    if (!isRealTime()) {
        emit described(narration());
    }
}

bool View::hasPersonTurned() const {
    const auto& turns = game_.history();
    return turns.size() > 1 && std::ranges::any_of(bothSides, [&](Side side) {
               return participant(side).isPerson() &&
                      turns.back()[side] != turns[turns.size() - 2][side];
           });
}

QString View::narration() const {
    QStringList sentences{MatchWording::lastTurn(game_)};
    for (const Side side : bothSides) {
        if (participant(side).isPerson() && !game_.result().isOver()) {
            sentences << MatchWording::openWays(game_, side);
        }
    }
    if (game_.result().isOver()) {
        sentences << verdict();
    }
    return sentences.join(' ');
}

void View::rewind() {
    game_ = newGame(setup_);
}

void View::steer(SteeringKeys::Key key, bool isRepeat) {
    Side side = key.set == KeySet::Second ? Side::Red : Side::Blue;
    if (!hasTwoPeople()) {
        side = participant(Side::Blue).isPerson() ? Side::Blue : Side::Red;
    }
    if (seats_[side] && !isRepeat) {
        const bool wasReady = seats_[side]->isReady();
        seats_[side]->steer(key.direction, game_);
        if (!wasReady && !seats_[side]->isBot()) {
            answerChoice(side);
        }
        showSeats();
        emit playRequested();
        emit inputReady();
    }
}

/// Says whether a person's key was taken, but never which way it leads: the rival is listening.
void View::answerChoice(Side side) {
    if (!seats_[side]->isReady()) {
        emit sounded({Sound::Blocked});
        emit described(tr("A snake cannot turn back.") + ' ' + MatchWording::openWays(game_, side));
    } else if (hasTwoPeople() && !seats_[other(side)]->isReady()) {
        emit sounded({Sound::Bump});
        emit described(tr("%1 has chosen.").arg(MatchWording::sideName(side)));
    }
}

void View::releaseControls() {
    for (const Side side : bothSides) {
        if (seats_[side]) {
            seats_[side]->forgetKeys();
        }
    }
}

void View::presented() {
    const Phase phase = frame().phase;
    for (const Side side : bothSides) {
        if (seats_[side] && (phase == Phase::Over || game_.result().isOver())) {
            seats_[side]->dismiss();
        } else if (seats_[side] && (phase == Phase::Playing || phase == Phase::Countdown)) {
            seats_[side]->ask(game_);
        }
    }
    showSeats();
}

QList<Figure> View::figures() const {
    const std::size_t length =
        std::max(game_.snake(Side::Blue).body.size(), game_.snake(Side::Red).body.size());
    return {{tr("Turns"), QLocale().toString(game_.turns())},
            {tr("Length"), QLocale().toString(static_cast<int>(length))}};
}

Hint View::hint() const {
    if (std::ranges::none_of(setup_.participants, &Participant::isPerson)) {
        return {tr("Which bot will last longer?"),
                {keyMap().hint(SteeringKey{}.id(), tr("to start"))}};
    }
    const QString goal = tr("Outlast the other snake.");
    if (hasTwoPeople()) {
        return {goal,
                {{keyMap().steeringLabels(KeySet::First), MatchWording::sideName(Side::Blue)},
                 {keyMap().steeringLabels(KeySet::Second), MatchWording::sideName(Side::Red)}}};
    }
    return {goal,
            steeringHint(participant(Side::Blue).isPerson() ? tr("steer blue") : tr("steer red"))};
}

QString View::verdict() const {
    return MatchWording::result(game_.result().outcome, names());
}

QString View::explanation() const {
    QStringList causes;
    for (const Side side : bothSides) {
        if (const auto fault = game_.snake(side).fault) {
            causes << MatchWording::cause(*fault, names()[side]);
        }
    }
    return causes.join('\n');
}

QList<QStringList> View::keysOf(Side side) const {
    const QStringList first = keyMap().steeringLabels(KeySet::First);
    const QStringList second = keyMap().steeringLabels(KeySet::Second);
    if (!hasTwoPeople()) {
        return {first, second};
    }
    return {side == Side::Blue ? first : second};
}

SeatPanel::Content View::describe(Side side) const {
    const SideInput* seat = seats_[side].get();
    SeatPanel::Content content{.name = AppServices::nameOf(participant(side)),
                               .status = MatchWording::sideName(side),
                               .isDead = game_.snake(side).fault.has_value()};
    if (seat != nullptr && waitsForPeople()) {
        content.colour = MatchWording::sideName(side);
    }
    if (const auto rating = ratings_[side]) {
        content.rating = tr("Rating %1").arg(qRound(*rating));
    }
    if (seat != nullptr && !seat->isBot()) {
        content.keys = keysOf(side);
    }
    if (game_.result().isOver()) {
        content.isLit = game_.winner() == side;
        content.status = content.isLit ? tr("Winner") : tr("Out");
    } else if (seat != nullptr && !waitsForPeople()) {
        // Flipping with every step would only flicker, so it shows when a bot holds the match up.
        if (seat->isThinking() && frame().fraction >= 1) {
            content.status = tr("Thinking…");
        }
    } else if (seat != nullptr && (seat->isReady() || seat->isThinking() || !seat->isBot())) {
        content.isLit = seat->isReady();
        const QString waiting = seat->isBot() ? tr("Thinking…") : tr("Your move");
        content.status = content.isLit ? tr("Ready") : waiting;
    } else if (seat != nullptr) {
        content.status = tr("Waiting");
    }
    return content;
}

void View::showSeats() {
    for (const Side side : bothSides) {
        panels_[side]->setContent(describe(side));
    }
}

int View::panelWidth() const {
    return std::clamp(width() * 3 / 20, scaledByFont(16 * Theme::spacing),
                      scaledByFont(26 * Theme::spacing));
}

GridLayout View::layoutFor(QSize size) const {
    const QMargins spare =
        QMargins(panelWidth() + 2 * margin, margin, panelWidth() + 2 * margin, margin) *
        devicePixelRatioF();
    return GridLayout::fit(game_.map().size, QRect({}, size) - spare, 1, size.height());
}

/// Each panel stands by its own snake's corner.
void View::placePanels() {
    const GridLayout layout = layoutFor(deviceSize());
    const QRect board = fromDevice(layout.rect() + (QMargins() + layout.cell)).toRect();
    const int gap = std::clamp((board.left() - panelWidth()) / 2, margin, 2 * margin);
    for (const Side side : bothSides) {
        SeatPanel& panel = *panels_[side];
        panel.resize(panelWidth(), panel.heightForWidth(panelWidth()));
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
        for (const Cell cell : game_.snake(side).body) {
            rects << fromDevice(layout.rectOf(cell));
        }
        rects << fromDevice(layout.rectOf(game_.snake(side).body.front()) +
                            (QMargins() + layout.cell));
    }
    return rects;
}

QRect View::movingArea() const {
    if (game_.result().isOver()) { // A crash sends rings past the wall.
        return rect();
    }
    return fromDevice(Scene::reachOfSnakes(layoutFor(deviceSize()))).toAlignedRect();
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, layoutFor(size), game_, frame(), Theme::of(palette()));
}

} // namespace quartet::duel
