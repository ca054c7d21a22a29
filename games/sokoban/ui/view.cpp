#include "games/sokoban/ui/view.h"

#include "common/ui/widget_helpers.h"

#include <QApplication>
#include <QLocale>

namespace quartet::sokoban {
namespace {

using namespace std::chrono_literals;

constexpr Duration keyStep = 120ms;
/// An action by the mouse takes about `actionLength`, with steps between these two lengths.
constexpr Duration actionLength = 700ms;
constexpr Duration quickestStep = 15ms;
constexpr Duration slowestStep = 70ms;
/// Of a longer one, only the end is shown.
constexpr std::size_t mostMovesShown = 90;

constexpr int margin = 2 * Theme::spacing;

} // namespace

View::View(const Board& board, std::function<QString()> tip, MakeFooter makeFooter)
    : game_(board), finder_(board), viewport_(board.size, board.keeper), tip_(std::move(tip)),
      makeFooter_(std::move(makeFooter)), step_(keyStep) {
    setMouseTracking(true);
    bind(undo_, Command::Undo, {Qt::CTRL | Qt::Key_Z, Qt::Key_U, Qt::Key_Z, Qt::Key_Backspace});
    bind(redo_, Command::Redo, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::Key_Y});
    keepTranslated(this, [this] {
        undo_.setText(tr("Undo"));
        redo_.setText(tr("Redo"));
        notice_.clear();
    });
}

void View::bind(QAction& action, Command command, const QList<QKeySequence>& shortcuts) {
    action.setShortcuts(shortcuts);
    action.setEnabled(false);
    addAction(&action);
    connect(&action, &QAction::triggered, this,
            [this, command] { submit({inputFromEnum(command)}); });
}

Pace View::pace() const {
    return {Pace::Driver::Moves, step_};
}

std::optional<Input> View::takeInput() {
    if (pending_.empty()) {
        return std::nullopt;
    }
    const Input input = pending_.front();
    pending_.pop_front();
    return input;
}

void View::stepped() {
    scene_.follow(game_);
    isStale_ = true;
    // A restart does not come through this view, and leaves no place for the rest of an action.
    if (game_.moves() == 0) {
        pending_.clear();
    }
}

void View::rewind() {
    game_ = Game(game_.board());
    stepped();
}

void View::presented() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    undo_.setEnabled(game_.canUndo() && !game_.isSolved());
    redo_.setEnabled(game_.canRedo() && !game_.isSolved());
    notice_.clear();
    pickUp(std::nullopt);
    findDeadlock();
    viewport_.reveal(game_.keeper());
    emit changed();
}

void View::findDeadlock() {
    auto found = aids_.warns ? finder_.find(game_.boxes()) : std::nullopt;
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
    if (const std::deque<Input> rest = std::exchange(pending_, {}); !rest.empty()) {
        emit moved({rest.begin(), rest.end()});
    }
}

void View::submit(const QList<Input>& inputs) {
    finishAction();
    step_ = keyStep;
    emit moved(inputs);
}

void View::steer(SteeringKeys::Key key, bool /*isRepeat*/) {
    submit({inputFor(key.direction)});
}

void View::seek(int moves) {
    submit({seekInput(moves)});
}

void View::retrace(std::span<const Direction> path, int position) {
    finishAction();
    // What the history already has stays, with anything to redo beyond it.
    const auto differing =
        std::ranges::mismatch(path, game_.history(), {}, {}, &Move::direction).in1;
    QList<Input> inputs{seekInput(static_cast<int>(differing - path.begin()))};
    std::transform(differing, path.end(), std::back_inserter(inputs),
                   [](Direction way) { return inputFor(way); });
    submit(inputs << seekInput(position));
}

void View::startAction(const std::vector<Direction>& moves) {
    QList<Input> atOnce;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Input input = inputFor(moves[index], index > 0);
        if (index == 0 || index + mostMovesShown < moves.size()) {
            atOnce << input;
        } else {
            pending_.push_back(input);
        }
    }
    if (!atOnce.isEmpty()) {
        step_ = std::clamp<Duration>(actionLength / std::ssize(moves), quickestStep, slowestStep);
        emit moved(atOnce);
    }
}

void View::pickUp(std::optional<Cell> box) {
    routes_.reset();
    marks_.routes = box ? &routes_.emplace(game_, *box) : nullptr;
    marks_.aim.reset();
    update();
}

void View::click(Cell square) {
    if (routes_ && routes_->targets().contains(square)) {
        startAction(routes_->movesTo(square));
    } else if (routes_) {
        pickUp(std::nullopt);
    } else if (const auto walk = walkTo(game_, square)) {
        startAction(*walk);
    } else if (game_.board().floor.contains(square)) {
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
    const bool isBox = game_.boxes().contains(square) && game_.board().floor.contains(square);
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
            seek(notches > 0 ? game_.beforeLastPush() : game_.afterNextPush());
        } else {
            seek(game_.moves() + (notches > 0 ? -1 : 1));
        }
    }
}

void View::zoom(int notches) {
    viewport_.zoom(notches, viewport_.layout().rectOf(game_.keeper()).center());
    viewport_.reveal(game_.keeper());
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
    return {{tr("Crates"), QString("%L1/%L2").arg(game_.placedCount()).arg(game_.boxCount())},
            {tr("Moves"), QLocale().toString(game_.moves())},
            {tr("Pushes"), QLocale().toString(game_.pushes())}};
}

QList<BarAction> View::barActions() {
    return {{&undo_, Glyph::Undo}, {&redo_, Glyph::Redo}};
}

std::unique_ptr<QWidget> View::makeFooter() {
    return makeFooter_ ? makeFooter_(*this) : nullptr;
}

Hint View::hint() const {
    const QString tip = tip_ ? tip_() : QString();
    return {tip.isEmpty() ? tr("Push every crate onto a goal.") : tip,
            steeringHint(tr("or click")) +
                QList<KeyHint>{{{"U"}, tr("undo")}, {{"R"}, tr("restart")}}};
}

void View::announce(const QString& notice) {
    emit playRequested();
    notice_ = notice;
    update();
}

QString View::caption() const {
    if (game_.isSolved() || !notice_.isEmpty()) {
        return notice_;
    }
    if (routes_) {
        const bool canMove = routes_->targets() != CellSet(game_.board().size);
        return canMove ? tr("Choose a dot to send the crate there.")
                       : tr("This crate cannot be pushed now.");
    }
    if (deadlock_) {
        // In the order of the enumerators.
        return QStringList{
            tr("A crate is stuck for good. Undo, or restart the level."),
            tr("A crate is stuck where it can reach no goal. Undo, or restart the level."),
            tr("Too many crates need the same goals. Undo, or restart the level.")}
            .at(static_cast<int>(*deadlock_));
    }
    return tip_ ? tip_() : QString();
}

QList<QRectF> View::pieces() const {
    // Claiming the space above too keeps every hint at the bottom.
    const QRectF board = fromDevice(viewport_.layout().rect()) & rect();
    return {QRectF(QPointF(board.left(), 0), viewport_.isZoomed()
                                                 ? QPointF(board.right(), height() * 0.78)
                                                 : board.bottomRight())};
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, viewport_.layout(), game_, frame(), Theme::of(palette()), marks_);
}

void View::paintCaptions(QPainter& painter) {
    const Theme theme = Theme::of(palette());
    const QString text = caption();
    painter.setFont(fontFor(TextStyle::Body));
    const QRectF strip(0, pieces().constFirst().bottom(), width(), 8 * Theme::spacing);
    if (viewport_.isZoomed() && !text.isEmpty()) {
        fillRounded(painter,
                    painter.boundingRect(strip, Qt::AlignCenter, text) +
                        (QMarginsF() + Theme::spacing),
                    Theme::controlRadius, theme.card);
    }
    painter.setPen(theme.secondary);
    painter.drawText(strip, Qt::AlignCenter, text);
}

} // namespace quartet::sokoban
