#include "games/duel/ui/view.h"

#include "common/ui/play/preferences.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/art/move_marks.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

constexpr const char* marksSetting = "duel/marksDeadlyMoves";
/// In real time, Take back goes so far that there is time to do something else.
constexpr int turnsTakenBackInRealTime = 4;

} // namespace

View::View(const Session& session, const AppServices* services)
    : GameView(session), panels_(*this, services) {
    using enum KeyboardPlayer::Keying;
    const auto turnByTurn = hasTwoPeople() ? Replacing : Queued;
    for (const Side side : bothSides) {
        if (services != nullptr && participant(side).isPerson()) {
            keyboards_[side] =
                std::make_shared<KeyboardPlayer>(side, isRealTime() ? Turning : turnByTurn);
        }
    }
    if (services != nullptr && session.people() > 0) {
        offerMarks(services->preferences.settings());
        setMouseTracking(true);
    }
    if (services != nullptr && isAgainstBot()) {
        offerHelp();
    }
    keepTranslated(this, [this] {
        marks_.setText(tr("Mark deadly moves"));
        help_.retranslate();
        showSeats();
    });
}

void View::offerMarks(QSettings& settings) {
    marks_.setCheckable(true);
    marks_.setAutoRepeat(false);
    connect(&marks_, &QAction::toggled, this, [this](bool isOn) {
        for (const Side side : bothSides) {
            if (keyboards_[side]) {
                keyboards_[side]->setGuarded(isOn);
            }
        }
        update();
    });
    marks_.setChecked(settings.value(marksSetting).toString() != "false");
    connect(&marks_, &QAction::triggered, this,
            [&settings](bool isOn) { settings.setValue(marksSetting, isOn); });
    offer(marks_, marksAction);
}

void View::offerHelp() {
    offer(help_.hint(), hintAction);
    offer(help_.takeBack(), takeBackAction);
    connect(&help_.hint(), &QAction::triggered, this, [this] {
        goOnHelpedFrom(game().turns());
        help_.advise(game(), lonePerson());
    });
    connect(&help_.takeBack(), &QAction::triggered, this, [this] {
        goOnHelpedFrom(std::max(0, game().turns() - (isRealTime() ? turnsTakenBackInRealTime : 1)));
        emit sounded({Sound::Undo});
        emit described(tr("Back to turn %L1.").arg(game().turns() + 1) + ' ' +
                       MatchWording::openWays(game(), lonePerson()));
    });
    connect(&help_, &BotHelp::advised, this, [this](Direction move) {
        emit sounded({Sound::Hint});
        emit described(tr("Try going %1.").arg(MatchWording::wayName(move)));
        update();
    });
}

/// The mark goes into the last action, so that it is saved at once, or else into the first.
void View::goOnHelpedFrom(int turns) {
    if (turns == 0) {
        keyboards_[lonePerson()]->markHelped();
    }
    setFocus();
    emit rewriteRequested(helpedTracks(game(), turns, lonePerson()));
}

QList<BarAction> View::barActions() {
    if (!actions().contains(&help_.hint())) {
        return {};
    }
    return {{&help_.takeBack(), Glyph::Undo}, {&help_.hint(), Glyph::Bulb}};
}

PadActions View::padActions() const {
    return {.east = takeBackAction, .west = marksAction, .north = hintAction};
}

Side View::lonePerson() const {
    return participant(Side::Blue).isPerson() ? Side::Blue : Side::Red;
}

bool View::isAgainstBot() const {
    return session().people() == 1 && participant(other(lonePerson())).isBot();
}

bool View::isOverNetwork() const {
    return std::ranges::count(session().setup().participants, Participant::Kind::Remote,
                              &Participant::kind) > 0;
}

bool View::isSeated(Side side) const {
    return !session().isWatching() &&
           (keyboards_[side] || session().player(seatOf(side)) != nullptr);
}

bool View::hasChosen(Side side) const {
    const Player* player = session().player(seatOf(side));
    return (keyboards_[side] && keyboards_[side]->isReady()) ||
           (player != nullptr && player->hasChosen());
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
    help_.forget();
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
    } else if (game().tailsStay() && game().turns() > 1) {
        sentences << tr("The tails stay.");
    }
    return sentences.join(' ');
}

void View::steer(SteeringKeys::Key key, bool isRepeat) {
    if (!isRepeat) {
        pointer_.reset();
        const Side ofKeys = key.set == KeySet::Second ? Side::Red : Side::Blue;
        choose(hasTwoPeople() ? ofKeys : lonePerson(), key.direction);
    }
}

/// The way from the nearest head that a person steers to the point, if that is on the board.
std::optional<std::pair<Side, Direction>> View::moveTowards(QPointF point) const {
    const GridLayout layout = layoutFor(deviceSize());
    const QPointF place = point * devicePixelRatioF();
    const auto reachOf = [&](Side side) {
        return place - QRectF(layout.rectOf(game().snake(side).body.front())).center();
    };
    const bool isRedNearer =
        reachOf(Side::Red).manhattanLength() < reachOf(Side::Blue).manhattanLength();
    const Side side = hasTwoPeople() ? bothSides.at(isRedNearer ? 1 : 0) : lonePerson();
    const QPointF reach = reachOf(side);
    if (!keyboards_[side] || !acceptsInput() ||
        std::max(std::abs(reach.x()), std::abs(reach.y())) < layout.cell / 2.0 ||
        !(layout.rect() + (QMargins() + layout.cell)).contains(place.toPoint())) {
        return std::nullopt;
    }
    // Of the ways that lead towards it, a safe one comes first.
    const Direction way = std::ranges::max(allDirections, {}, [&](Direction each) {
        const double gain = QPointF::dotProduct(reach, toPoint(offset(each)));
        return std::pair(gain >= layout.cell / 2.0 && !game().obstacle(side, each), gain);
    });
    return std::pair(side, way);
}

void View::mousePressEvent(QMouseEvent* event) {
    const auto chosen = moveTowards(event->position());
    GameView::mousePressEvent(event);
    if (chosen && event->button() == Qt::LeftButton) {
        choose(chosen->first, chosen->second);
    }
}

void View::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update(movingArea());
}

void View::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update(movingArea());
}

void View::choose(Side side, Direction direction) {
    if (const auto& keyboard = keyboards_[side]) {
        const bool wasReady = keyboard->isReady();
        keyboard->steer(direction, game());
        if (!wasReady) {
            answerChoice(side, direction);
        }
    }
    showSeats();
    emit playRequested();
    emit playerReady();
}

/// Says whether a person's key was taken, but never which way it leads: the rival is listening.
void View::answerChoice(Side side, Direction direction) {
    if (!keyboards_[side]->isReady()) {
        emit sounded({Sound::Blocked});
        emit described((game().reverses(side, direction) ? tr("A snake cannot turn back.")
                                                         : tr("That move is deadly.")) +
                       ' ' + MatchWording::openWays(game(), side));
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
    const bool isOver = frame().phase == Phase::Over;
    help_.hint().setEnabled(!isOver);
    help_.takeBack().setEnabled(!isOver && game().turns() > 0);
    showSeats();
}

void View::showSeats() {
    if (panels_.refresh()) {
        placePanels();
    }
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
    return {goal, steeringHint(lonePerson() == Side::Blue ? tr("or click to steer blue")
                                                          : tr("or click to steer red"))};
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

GridLayout View::layoutFor(QSize size) const {
    constexpr int margin = SeatPanels::margin;
    const QMargins spare =
        QMargins(panels_.width() + 2 * margin, margin, panels_.width() + 2 * margin, margin) *
        devicePixelRatioF();
    return GridLayout::fit(game().map().size, QRect({}, size) - spare, 1, size.height());
}

void View::placePanels() {
    const GridLayout layout = layoutFor(deviceSize());
    panels_.place(fromDevice(layout.rect() + (QMargins() + layout.cell)).toRect());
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
    const GridLayout layout = layoutFor(size);
    scene_.paint(painter, size, layout, game(), frame(), Theme::of(palette()));
    if (!game().result().isOver()) {
        layout.useCellUnits(painter);
        paintMarks(painter);
    }
}

/// They belong to the position that the snakes are gliding into. Turn by turn they fade in as the
/// snakes get there; in real time that would flicker.
void View::paintMarks(QPainter& painter) const {
    painter.setOpacity(isRealTime() || game().turns() == 0 ? 1 : clamp01(3 * frame().fraction - 2));
    paintTailMarks(painter, game());
    for (const Side side : bothSides) {
        if (keyboards_[side] && marks_.isChecked()) {
            paintDeadlyMoves(painter, game(), side);
        }
    }
    // With two people it would give a choice away.
    if (const auto aimed = pointer_ && !hasTwoPeople() ? moveTowards(*pointer_) : std::nullopt) {
        const auto [side, way] = *aimed;
        if (!game().obstacle(side, way)) {
            paintMoveArrow(painter, game().snake(side).body.front(), way, Qt::white);
        }
    }
    if (const std::optional<Direction> advice = help_.advice()) {
        painter.setOpacity(1);
        paintAdvice(painter, game().snake(lonePerson()).body.front(), *advice);
    }
}

} // namespace quartet::duel
