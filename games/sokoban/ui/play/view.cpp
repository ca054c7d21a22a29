#include "games/sokoban/ui/play/view.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ui/keys.h"

#include <QLocale>

namespace quartet::sokoban {
namespace {

constexpr int margin = 2 * Theme::spacing;

std::vector<Move> movesOf(const std::vector<Direction>& directions) {
    std::vector<Move> moves(directions.size());
    std::ranges::transform(directions, moves.begin(), [](Direction way) { return Move{way}; });
    return moves;
}

} // namespace

View::View(const Session& session, LevelInfo info, MakeFooter makeFooter)
    : GameView(session), finder_(game().board()),
      viewport_(game().board().size, game().board().keeper), info_(std::move(info)),
      makeFooter_(std::move(makeFooter)) {
    setMouseTracking(true);
    Keys::bind(undo_, "sokoban/undo", keyMap(), *this);
    Keys::bind(redo_, "sokoban/redo", keyMap(), *this);
    undo_.setEnabled(false);
    redo_.setEnabled(false);
    connect(&undo_, &QAction::triggered, this, &View::undo);
    connect(&redo_, &QAction::triggered, this, [this] { submit({actionFor(Command::Redo)}); });
    keepTranslated(this, [this] { notice_.clear(); });
}

void View::undo() {
    if (!game().isSolved()) {
        submit({actionFor(Command::Undo)});
        return;
    }
    Line line = game().line();
    line.undo();
    reopen(line, game().isAssisted());
}

void View::reopen(const Line& line, bool isHelp) {
    Track track;
    if (isHelp) {
        track.append(actionFor(Command::Help));
    }
    if (line.course() == Course::Reverse) {
        track.append(actionFor(Command::Reverse));
    }
    for (const Action& action : actionsToPlan(line, 0)) {
        track.append(action);
    }
    emit reopenRequested({track});
}

Pace View::pace() const {
    return {Pace::Driver::Moves, queue_->step()};
}

void View::stepped() {
    scene_.follow(game());
    isStale_ = true;
}

bool View::restartInPlace() {
    queue_->clear();
    if (game().moves() > 0) {
        jump({actionFor(Command::Restart)});
    }
    return true;
}

void View::presented() {
    if (frame().phase == Phase::Over) {
        queue_->clear(); // The level was solved on the way.
    }
    if (!std::exchange(isStale_, false)) {
        return;
    }
    undo_.setEnabled(game().line().canUndo());
    redo_.setEnabled(game().line().canRedo() && !game().isSolved());
    notice_.clear();
    pickUp(std::nullopt);
    const bool wasStuck = deadlock_.has_value();
    markDangers();
    viewport_.reveal(game().keeper());
    // A saved game is brought back paused, and its last move is old news.
    if (frame().phase != Phase::Paused) {
        narrate(wasStuck);
    }
    emit changed();
}

void View::narrate(bool wasStuck) {
    const std::optional<Cue> cue = narrator().cue();
    if (!cue) {
        return;
    }
    const bool hasGotStuck = deadlock_ && !wasStuck;
    // The steps of a quick walk would blur into a buzz.
    if (cue->sound != Sound::Step || !queue_->isHurrying()) {
        emit sounded(hasGotStuck ? Cue{Sound::Warning} : *cue);
    }
    if (!queue_->isReady()) {
        const QString move = narrator().describeMove();
        emit described(hasGotStuck ? caption() + ' ' + move : move);
    }
}

/// Those of pushing, so none in reverse.
void View::markDangers() {
    const bool pushes = !game().isReversed();
    marks_.deadSquares = aids_.marksDeadSquares && pushes ? &finder_ : nullptr;
    auto found = aids_.warns && pushes ? finder_.find(game().boxes()) : std::nullopt;
    deadlock_ = found ? std::optional(found->kind) : std::nullopt;
    marks_.stuckBoxes = found ? std::move(found->boxes) : std::vector<Cell>();
}

void View::setAids(Aids aids) {
    aids_ = aids;
    markDangers();
    update();
}

void View::finishAction() {
    if (queue_->stopDemonstration()) {
        emit changed();
    }
    skipToEnd();
}

void View::skipToEnd() {
    if (queue_->isReady()) {
        emit stepsDue(queue_->size());
    }
}

void View::submit(const std::vector<Action>& actions) {
    finishAction();
    emit stepsDue(queue_->add(actions));
}

void View::steer(SteeringKeys::Key key, bool /*isRepeat*/) {
    const bool letsGo =
        keys().isHeld(SteeringKey{KeySet::First}) || keys().isHeld(SteeringKey{KeySet::Second});
    submit({actionFor(
        Move{orientation().inverse().apply(key.direction), game().isReversed() && !letsGo})});
}

void View::seek(int moves) {
    submit({seekAction(moves)});
}

void View::setCourse(Course course) {
    if (course != game().line().course()) {
        submit({actionFor(course == Course::Reverse ? Command::Reverse : Command::Forward)});
    }
}

void View::open(const Line& line, bool isHelp) {
    finishAction();
    if (game().isSolved()) {
        reopen(line, isHelp);
        return;
    }
    if (isHelp) {
        noteHelp();
    }
    setCourse(line.course());
    // What the history already has stays, with anything to redo beyond it.
    const std::vector<Move>& moves = line.history();
    const auto deed = [](const Move& move) { return std::pair(move.direction, move.pushed); };
    const auto differing =
        std::ranges::mismatch(moves, game().line().history(), {}, deed, deed).in1;
    const auto shared = static_cast<int>(differing - moves.begin());
    if (differing == moves.end()) {
        seek(line.moves());
        return;
    }
    std::vector<Action> actions = actionsToPlan(line, shared);
    actions.insert(actions.begin(), seekAction(shared));
    shared < game().historyLength() ? jump(std::move(actions)) : submit(actions);
}

/// For actions that leave the present line of play, so that Undo can come back to it.
void View::jump(std::vector<Action> actions) {
    actions.insert(actions.begin(), actionFor(Command::Jump));
    actions.push_back(actionFor(Command::Land));
    submit(actions);
}

void View::startWalk(const std::vector<Move>& moves) {
    if (!moves.empty()) {
        emit stepsDue(queue_->startWalk(moves));
    }
}

void View::noteHelp() {
    if (game().isAssisted()) {
        return;
    }
    const bool wasPaused = frame().phase == Phase::Paused;
    submit({actionFor(Command::Help)});
    if (wasPaused) {
        emit focusLost();
    }
}

void View::showRoute(std::optional<Route> route) {
    if (route && !marks_.advised) {
        viewport_.reveal(route->box);
        notice_.clear();
    }
    marks_.advised = std::move(route);
    update();
}

void View::demonstrate(const std::vector<Move>& moves) {
    queue_->startDemonstration(moves);
    speed() == Speed::Instant ? skipToEnd() : emit playerReady();
}

void View::pickUp(std::optional<Cell> box) {
    routes_.reset();
    marks_.routes = box ? &routes_.emplace(game().line(), *box) : nullptr;
    marks_.aim.reset();
    update();
}

void View::click(Cell square) {
    finishAction(); // A demonstration may have begun while the button was down.
    if (routes_ && routes_->targets().contains(square)) {
        startWalk(routes_->movesTo(square));
    } else if (routes_) {
        pickUp(std::nullopt);
    } else if (const auto walk = walkTo(game().line(), square)) {
        startWalk(movesOf(*walk));
    } else if (game().board().floor.contains(square)) {
        announce(tr("Crates are in the way."));
    }
}

Cell View::squareAt(QPointF position) const {
    return viewport_.layout().cellAt(position * devicePixelRatioF());
}

void View::aimAt(Cell square) {
    if (routes_ && marks_.aim != square) {
        marks_.aim = square;
        update();
    }
}

void View::mousePressEvent(QMouseEvent* event) {
    const bool plays = event->button() == Qt::LeftButton && acceptsInput();
    GameView::mousePressEvent(event);
    mouse_.press(*event, plays);
}

void View::orient(Orientation orientation) {
    viewport_.orient(orientation);
    update();
}

void View::pan(QPointF distance) {
    viewport_.pan(distance * devicePixelRatioF());
    update();
}

void View::zoomAt(int notches, QPointF anchor) {
    viewport_.zoom(notches, anchor * devicePixelRatioF());
    update();
}

void View::zoom(int notches) {
    viewport_.zoom(notches, viewport_.layout().rectOf(game().keeper()).center());
    viewport_.reveal(game().keeper());
    update();
}

void View::fitToWindow() {
    viewport_.fit();
    update();
}

/// A board that fits leaves a strip free below it for the hint, so it is never covered.
void View::resizeEvent(QResizeEvent* /*event*/) {
    const int strip = qRound(overlays::hintSize({}).height()) + margin;
    const QRect window({}, deviceSize());
    viewport_.resize(window, window - QMargins(margin, margin, margin, strip) * devicePixelRatioF(),
                     devicePixelRatioF());
}

QList<Figure> View::figures() const {
    const Line& line = game().line();
    QList<Figure> figures{
        {tr("Crates"), QString("%L1/%L2").arg(line.placedCount()).arg(line.boxCount())},
        {tr("Moves"), QLocale().toString(line.moves())},
        {game().isReversed() ? tr("Pulls") : tr("Pushes"), QLocale().toString(line.pushes())}};
    if (info_.par) {
        figures.append({tr("Par"), QLocale().toString(*info_.par)});
    }
    return figures;
}

QString View::verdict() const {
    return game().isAssisted() ? tr("Solved with help") : tr("Level solved!");
}

QList<BarAction> View::barActions() {
    return {{&undo_, Glyph::Undo}, {&redo_, Glyph::Redo}};
}

PadActions View::padActions() const {
    return {"sokoban/undo", "sokoban/redo", "sokoban/hint", "sokoban/undo-push",
            "sokoban/redo-push"};
}

std::unique_ptr<QWidget> View::makeFooter() {
    return makeFooter_ ? makeFooter_(*this) : nullptr;
}

Hint View::hint() const {
    const QString tip = info_.tip();
    // A pad restarts from the pause.
    const KeyHint last = keyMap().isPadInUse() ? keyMap().hint("sokoban/hint", tr("hint"))
                                               : keyMap().hint("sokoban/restart", tr("restart"));
    return {tip.isEmpty() ? tr("Push every crate onto a goal.") : tip,
            steeringHint(tr("or click")) << keyMap().hint("sokoban/undo", tr("undo")) << last};
}

void View::announce(const QString& notice) {
    emit playRequested();
    notice_ = notice;
    update();
    emit described(notice);
}

void View::setCaptionShown(bool isShown) {
    if (std::exchange(isCaptionShown_, isShown) != isShown) {
        update();
    }
}

QString View::caption() const {
    if (game().isSolved() || !notice_.isEmpty()) {
        return notice_;
    }
    if (routes_) {
        const bool canMove = routes_->targets() != CellSet(game().board().size);
        const QString refusal = game().isReversed() ? tr("This crate cannot be pulled now.")
                                                    : tr("This crate cannot be pushed now.");
        return canMove ? tr("Choose a dot to send the crate there.") : refusal;
    }
    if (game().isReversed()) {
        return reverseCaption();
    }
    if (marks_.advised) {
        return info_.par
                   ? tr("Push the ringed crate along the arrows. Play again later for the stars.")
                   : tr("Push the ringed crate along the arrows.");
    }
    if (deadlock_) {
        // In the order of the enumerators.
        return QStringList{
            tr("A crate is stuck for good. Undo, or restart the level."),
            tr("A crate is stuck where it can reach no goal. Undo, or restart the level."),
            tr("Too many crates need the same goals. Undo, or restart the level.")}
            .at(static_cast<int>(*deadlock_));
    }
    return info_.tip();
}

QString View::reverseCaption() const {
    const Line& line = game().line();
    const QString letGo =
        tr("Hold %1 to walk without pulling.").arg(keyMap().label(SteeringKey{}.id()));
    if (marks_.advised) {
        return tr("Pull the ringed crate along the arrows.") + ' ' + letGo;
    }
    if (line.hasPlacedAll()) {
        return tr("The crates are back, but the keeper cannot get to where the level starts.");
    }
    const QString goal =
        line.mayClimb() ? tr("Pull the crates back. Until the first pull you can climb over them.")
                        : tr("Pull the crates back until you meet your forward moves.");
    return goal + ' ' + letGo;
}

QList<QRectF> View::pieces() const {
    if (!isCaptionShown_) {
        return {QRectF(0, height() * 0.7, width(), height())}; // Where the card with advice is.
    }
    // Claiming the space above too keeps every hint at the bottom.
    const QRectF board = fromDevice(viewport_.layout().grid.rect()) & rect();
    return {QRectF(QPointF(board.left(), 0), viewport_.isZoomed()
                                                 ? QPointF(board.right(), height() * 0.78)
                                                 : board.bottomRight())};
}

void View::paintScene(QPainter& painter, QSize size) {
    Frame shown = frame();
    shown.fraction = speed() == Speed::Instant ? 1 : shown.fraction;
    scene_.paint(painter, size, viewport_.layout(), game(), shown, Theme::of(palette()), marks_);
}

void View::paintCaptions(QPainter& painter) {
    const QString text = caption();
    if (!isCaptionShown_ || text.isEmpty()) {
        return;
    }
    const Theme theme = Theme::of(palette());
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setFont(fontFor(TextStyle::Body));
    const QRectF strip(margin, pieces().constFirst().bottom(), width() - 2 * margin,
                       4 * painter.fontMetrics().height());
    QRectF words = painter.boundingRect(strip, flags, text);
    words.moveBottom(std::min<double>(words.bottom(), height() - margin));
    if (viewport_.isZoomed() || words.top() < strip.top()) {
        fillRounded(painter, words + (QMarginsF() + Theme::spacing), Theme::controlRadius,
                    theme.card);
    }
    painter.setPen(theme.secondary);
    painter.drawText(QRectF(strip.left(), words.top(), strip.width(), words.height()), flags, text);
}

} // namespace quartet::sokoban
