#include "games/sokoban/ui/play/view.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/play/narrator.h"

#include <QApplication>
#include <QLocale>

namespace quartet::sokoban {
namespace {

constexpr int margin = 2 * Theme::spacing;

} // namespace

View::View(const Session& session, LevelInfo info, MakeFooter makeFooter)
    : GameView(session), finder_(game().board()),
      viewport_(game().board().size, game().board().keeper), info_(std::move(info)),
      makeFooter_(std::move(makeFooter)) {
    setMouseTracking(true);
    bind(undo_, Command::Undo, "sokoban/undo");
    bind(redo_, Command::Redo, "sokoban/redo");
    keepTranslated(this, [this] { notice_.clear(); });
}

void View::bind(QAction& action, Command command, const QString& id) {
    Keys::bind(action, id, keyMap(), *this);
    action.setEnabled(false);

    connect(&action, &QAction::triggered, this, [this, command] { submit({actionFor(command)}); });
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
    undo_.setEnabled(game().canUndo() && !game().isSolved());
    redo_.setEnabled(game().canRedo() && !game().isSolved());
    notice_.clear();
    pickUp(std::nullopt);
    const bool wasStuck = deadlock_.has_value();
    findDeadlock();
    viewport_.reveal(game().keeper());
    // A saved game is brought back paused, and its last move is old news.
    if (frame().phase != Phase::Paused) {
        narrate(wasStuck);
    }
    emit changed();
}

void View::narrate(bool wasStuck) {
    const std::optional<Cue> cue = Narrator::cueFor(game());
    if (!cue) {
        return;
    }
    const bool hasGotStuck = deadlock_ && !wasStuck;
    // The steps of a quick walk would blur into a buzz.
    if (cue->sound != Sound::Step || !queue_->isHurrying()) {
        emit sounded(hasGotStuck ? Cue{Sound::Warning} : *cue);
    }
    if (!queue_->isReady()) {
        const QString move = Narrator::describeMove(game());
        emit described(hasGotStuck ? caption() + ' ' + move : move);
    }
}

void View::findDeadlock() {
    auto found = aids_.warns ? finder_.find(game().boxes()) : std::nullopt;
    deadlock_ = found ? std::optional(found->kind) : std::nullopt;
    marks_.stuckBoxes = found ? std::move(found->boxes) : std::vector<Cell>();
}

void View::setAids(Aids aids) {
    aids_ = aids;
    marks_.deadSquares = aids.marksDeadSquares ? &finder_ : nullptr;
    findDeadlock();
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
    submit({actionFor(commandFor(key.direction))});
}

void View::seek(int moves) {
    submit({seekAction(moves)});
}

void View::setHistory(std::span<const Direction> path, int position) {
    finishAction();
    // What the history already has stays, with anything to redo beyond it.
    const auto differing =
        std::ranges::mismatch(path, game().history(), {}, {}, &Move::direction).in1;
    std::vector<Action> actions{seekAction(static_cast<int>(differing - path.begin()))};
    std::transform(differing, path.end(), std::back_inserter(actions),
                   [](Direction way) { return actionFor(commandFor(way)); });
    actions.push_back(seekAction(position));
    if (differing != path.end() && differing - path.begin() < game().historyLength()) {
        jump(std::move(actions));
    } else {
        submit(actions);
    }
}

/// For actions that leave the present line of play, so that Undo can come back to it.
void View::jump(std::vector<Action> actions) {
    actions.insert(actions.begin(), actionFor(Command::Jump));
    actions.push_back(actionFor(Command::Land));
    submit(actions);
}

void View::startWalk(const std::vector<Direction>& moves) {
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

void View::demonstrate(const std::vector<Direction>& moves) {
    queue_->startDemonstration(moves);
    emit playerReady();
}

void View::pickUp(std::optional<Cell> box) {
    routes_.reset();
    marks_.routes = box ? &routes_.emplace(game(), *box) : nullptr;
    marks_.aim.reset();
    update();
}

void View::click(Cell square) {
    finishAction(); // A demonstration may have begun while the button was down.
    if (routes_ && routes_->targets().contains(square)) {
        startWalk(routes_->movesTo(square));
    } else if (routes_) {
        pickUp(std::nullopt);
    } else if (const auto walk = walkTo(game(), square)) {
        startWalk(*walk);
    } else if (game().board().floor.contains(square)) {
        announce(tr("Crates are in the way."));
    }
}

Cell View::squareAt(QPointF position) const {
    return viewport_.layout().cellAt(position * devicePixelRatioF());
}

void View::mousePressEvent(QMouseEvent* event) {
    const bool plays = event->button() == Qt::LeftButton && acceptsInput();
    GameView::mousePressEvent(event);
    press_ = {plays ? Press::Role::Click : Press::Role::Pan, event->position()};
    if (!plays) {
        pickUp(std::nullopt);
        return;
    }
    // The square is the one that was under the pointer, before the view follows the keeper.
    const Cell square = squareAt(event->position());
    emit playRequested();
    finishAction();
    const bool isBox = game().boxes().contains(square) && game().board().floor.contains(square);
    if (isBox && !(routes_ && routes_->box() == square)) {
        pickUp(square);
        press_ = {Press::Role::Box, event->position()};
    } else if (isBox) {
        press_ = {Press::Role::HeldBox, event->position()};
    }
}

void View::mouseMoveEvent(QMouseEvent* event) {
    if (press_) {
        const QPointF distance = event->position() - press_->position;
        if (press_->role == Press::Role::Click && viewport_.isZoomed() &&
            distance.manhattanLength() >= QApplication::startDragDistance()) {
            press_->role = Press::Role::Pan;
        }
        if (press_->role == Press::Role::Pan) {
            viewport_.pan(distance * devicePixelRatioF());
            press_->position = event->position();
            update();
        }
    }
    if (const Cell square = squareAt(event->position()); routes_ && marks_.aim != square) {
        marks_.aim = square;
        update();
    }
}

void View::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(press_, std::nullopt);
    const Cell square = squareAt(event->position());
    if (!press || press->role == Press::Role::Pan || !acceptsInput()) {
        return;
    }
    // Letting go of a box on the spot where it was just picked up keeps it in hand.
    if (press->role != Press::Role::Box || square != squareAt(press->position)) {
        click(square);
    }
}

void View::wheelEvent(QWheelEvent* event) {
    wheelTurn_ += event->angleDelta().y();
    const int notches = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep;
    wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        viewport_.zoom(notches, event->position() * devicePixelRatioF());
        update();
        return;
    }
    for (int notch = 0; notch < std::abs(notches) && frame().phase == Phase::Playing; ++notch) {
        finishAction();
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            seek(notches > 0 ? game().beforeLastPush() : game().afterNextPush());
        } else {
            seek(game().moves() + (notches > 0 ? -1 : 1));
        }
    }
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
    QList<Figure> figures{
        {tr("Crates"), QString("%L1/%L2").arg(game().placedCount()).arg(game().boxCount())},
        {tr("Moves"), QLocale().toString(game().moves())},
        {tr("Pushes"), QLocale().toString(game().pushes())}};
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
        return canMove ? tr("Choose a dot to send the crate there.")
                       : tr("This crate cannot be pushed now.");
    }
    if (marks_.advised) {
        return tr("Push the ringed crate along the arrows. Play again later for the stars.");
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

QList<QRectF> View::pieces() const {
    if (!isCaptionShown_) {
        return {QRectF(0, height() * 0.7, width(), height())}; // Where the card with advice is.
    }
    // Claiming the space above too keeps every hint at the bottom.
    const QRectF board = fromDevice(viewport_.layout().rect()) & rect();
    return {QRectF(QPointF(board.left(), 0), viewport_.isZoomed()
                                                 ? QPointF(board.right(), height() * 0.78)
                                                 : board.bottomRight())};
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, viewport_.layout(), game(), frame(), Theme::of(palette()), marks_);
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
