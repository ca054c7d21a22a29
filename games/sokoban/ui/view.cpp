#include "games/sokoban/ui/view.h"

#include "common/ui/widget_helpers.h"

#include <QLocale>

namespace quartet::sokoban {

View::View(const Board& board, std::function<QString()> tip)
    : game_(board), scene_(board), tip_(std::move(tip)) {
    bind(undo_, Command::Undo, {Qt::CTRL | Qt::Key_Z, Qt::Key_U, Qt::Key_Z, Qt::Key_Backspace});
    bind(redo_, Command::Redo, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::Key_Y});
    keepTranslated(this, [this] {
        undo_.setText(tr("Undo"));
        redo_.setText(tr("Redo"));
    });
}

void View::bind(QAction& action, Command command, const QList<QKeySequence>& shortcuts) {
    action.setShortcuts(shortcuts);
    action.setEnabled(false);
    addAction(&action);
    connect(&action, &QAction::triggered, this,
            [this, command] { emit moved(inputFromEnum(command)); });
}

Pace View::pace() const {
    return {Pace::Driver::Moves, std::chrono::milliseconds(120)};
}

void View::stepped() {
    scene_.follow(game_);
    undo_.setEnabled(game_.canUndo() && !game_.isSolved());
    redo_.setEnabled(game_.canRedo() && !game_.isSolved());
}

void View::rewind() {
    game_ = Game(game_.board());
    scene_.follow(game_);
}

QList<Figure> View::figures() const {
    return {{tr("Crates"), QString("%L1/%L2").arg(game_.placedCount()).arg(game_.boxCount())},
            {tr("Moves"), QLocale().toString(game_.moves())},
            {tr("Pushes"), QLocale().toString(game_.pushes())}};
}

QList<BarAction> View::barActions() {
    return {{&undo_, Glyph::Undo}, {&redo_, Glyph::Redo}};
}

Hint View::hint() const {
    const QString tip = tip_();
    return {tip.isEmpty() ? tr("Push every crate onto a goal.") : tip,
            steeringHint(tr("walk and push")) +
                QList<KeyHint>{{{"U"}, tr("undo")}, {{"R"}, tr("restart")}}};
}

QString View::caption() const {
    if (game_.isSolved()) {
        return {};
    }
    return scene_.hasStuckCrate(game_) ? tr("A crate is stuck. Undo, or restart the level.")
                                       : tip_();
}

/// The board leaves a strip free below it for the hint, so it never has to move or be covered.
GridLayout View::layoutFor(QSize size) const {
    const double ratio = devicePixelRatioF();
    const int margin = qRound(2 * Theme::spacing * ratio);
    const int strip = qRound(overlays::hintSize({}).height() * ratio) + 3 * margin / 2;
    return GridLayout::fit(game_.board().size,
                           QRect({}, size).adjusted(margin, margin, -margin, -strip), 0,
                           size.height() / 8);
}

QList<QRectF> View::pieces() const {
    // Claiming the space above the board too keeps every hint in the strip.
    const QRectF board = fromDevice(layoutFor(deviceSize()).rect());
    return {QRectF(QPointF(board.left(), 0), board.bottomRight())};
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, layoutFor(size), game_, frame(), Theme::of(palette()));
}

void View::paintCaptions(QPainter& painter) {
    painter.setFont(fontFor(TextStyle::Body));
    painter.setPen(Theme::of(palette()).secondary);
    const QRectF strip(0, pieces().constFirst().bottom(), width(), 8 * Theme::spacing);
    painter.drawText(strip, Qt::AlignCenter, caption());
}

void View::steer(SteeringKeys::Key key, bool /*isRepeat*/) {
    emit moved(inputFromEnum(commandFor(key.direction)));
}

} // namespace quartet::sokoban
