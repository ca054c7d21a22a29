#include "games/snake/ui/field_view.h"

#include "games/snake/rules/rules.h"

namespace quartet::snake {
namespace {

class KeyedPlayer final : public Player {
public:
    explicit KeyedPlayer(std::function<Direction()> nextMove) : nextMove_(std::move(nextMove)) {}

    std::optional<Action> act(const Simulation& /*game*/) override {
        return actionFor(nextMove_());
    }

private:
    std::function<Direction()> nextMove_;
};

} // namespace

FieldView::FieldView(const Session& session)
    : SwipeView(session), turns_(static_cast<std::size_t>(session.seats())) {}

std::shared_ptr<Player> FieldView::keyboardPlayer(int seat) {
    return std::make_shared<KeyedPlayer>([this, seat] {
        return turns_.at(static_cast<std::size_t>(seat)).take(sceneView().field.snake(seat).facing);
    });
}

void FieldView::queueTurn(int seat, Direction direction) {
    const Snake& snake = sceneView().field.snake(seat);
    turns_.at(static_cast<std::size_t>(seat))
        .push(direction, snake.facing, snake.body.front().heading);
    emit playRequested();
}

void FieldView::releaseControls() {
    SwipeView::releaseControls();
    std::ranges::for_each(turns_, &TurnQueue::clear);
}

void FieldView::say(const QString& text) {
    if (!session().isWatching()) {
        emit described(text);
    }
}

FieldScene::View FieldView::viewOf(const Field& field, World world, std::string_view mazeId) const {
    const Duration step = stepLength(session().setup().category);
    const bool isOver = session().simulation().result().isOver();
    return {field,  world,
            mazeId, isOver ? toSeconds(frame().sinceStep) / toSeconds(step) : frame().fraction,
            step,   frame().reducedMotion};
}

QRect FieldView::stripRect() const {
    return {0, 0, width(), scaledByFont(15 * Theme::spacing / 2)};
}

GridLayout FieldView::gridLayout() const {
    return FieldScene::layoutFor(sceneView().field.maze().size(), deviceSize(),
                                 qRound(stripRect().height() * devicePixelRatioF()));
}

/// Snakes, keys and the like count with a margin, and so weigh more than food.
QList<QRectF> FieldView::pieces() const {
    const Field& field = sceneView().field;
    QList<QRectF> rects;
    for (const Snake& snake : field.snakes()) {
        for (const Segment& segment : snake.body) {
            rects << rectOf(segment.cell) + (QMarginsF() + rectOf({}).width());
        }
        rects << rectOf(field.maze().next(snake.head(), snake.facing));
    }
    for (const Food& food : field.foods()) {
        rects << rectOf(food.cell);
    }
    for (const Roller& roller : field.rollers()) {
        rects << rectOf(roller.cell);
    }
    field.maze().size().forEachCell([&](Cell cell) {
        if (field.maze()[cell].terrain > Terrain::Water) {
            rects << rectOf(cell) + (QMarginsF() + rectOf({}).width() / 2);
        }
    });
    return rects << stripRect();
}

void FieldView::paintScene(QPainter& painter, QSize size) {
    const Theme theme = Theme::of(palette());
    const FieldScene::View view = sceneView();
    scene_.paint(painter, size, gridLayout(), view, theme);
    ghost_.paint(painter, gridLayout(), view.field.steps() - 1 + view.fraction());
    painter.scale(devicePixelRatioF(), devicePixelRatioF());
    paintBoards(painter, theme);
}

} // namespace quartet::snake
