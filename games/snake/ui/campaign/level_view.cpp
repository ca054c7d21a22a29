#include "games/snake/ui/campaign/level_view.h"

#include "common/ui/play/game_module.h"
#include "games/snake/art/goal_banner.h"
#include "games/snake/levels/level_collection.h"
#include "games/snake/rules/rules.h"

namespace quartet::snake {
namespace {

/// A screen reader hears of every so many meals.
constexpr int mealsPerReport = 5;
constexpr int longestTip = 70;

} // namespace

LevelView::LevelView(const Session& session, bool isBundled)
    : FieldView(session), isBundled_(isBundled) {}

Pace LevelView::pace() const {
    return {Pace::Driver::Time, stepLength(session().setup().category)};
}

void LevelView::stepped() {
    const Field& field = game().field();
    const Terrain terrain = field.maze()[game().player().head()].terrain;
    const int score = game().result().score;
    const auto wasJustOpened = [&](int mark) { return field.unlockedAt(mark) == field.steps(); };
    if (game().loss()) {
        emit sounded({Sound::Crash});
        say(verdict());
    } else if (game().bumpedAt() == field.steps()) {
        const bool isFree = game().level().isGentle;
        emit sounded({isFree ? Sound::Blocked : Sound::Hurt});
        say(isFree ? obstacleText()
                   : tr("%1. %n heart(s) left.", nullptr, game().hearts()).arg(obstacleText()));
    } else if (std::ranges::any_of(std::views::iota(0, Layout::keyMarks), wasJustOpened)) {
        emit sounded({Sound::Bonus});
        say(tr("A key. Its gates are open."));
    } else if (field.mealOf(0)) {
        emit sounded({Sound::Eat, 5 * score / game().level().goal.count});
        if (score > 0 && score % mealsPerReport == 0) {
            say(tr("%L1 of %L2").arg(score).arg(game().level().goal.count));
        }
    } else if (terrain == Terrain::Portal && game().player().hasMoved) {
        emit sounded({Sound::Dash});
    }
}

void LevelView::followGhost(const Session& ghost) {
    const auto& other = ghost.game<LevelGame>();
    ghostSnake().follow({other.player().body, other.result().effort, other.player().hasMoved});
}

QString LevelView::timeOf(int steps) const {
    return GameModule::timeText(duration_cast<std::chrono::seconds>(steps * pace().step));
}

QList<Figure> LevelView::figures() const {
    return {{tr("Time"), timeOf(game().result().effort)}};
}

Hint LevelView::hint() const {
    const Level& level = game().level();
    QString tip = isBundled_ ? translatedLevelText(level.tip) : QString::fromStdString(level.tip);
    if (tip.isEmpty()) {
        tip = GoalBanner::goalText(level.goal);
    }
    return {tip.size() > longestTip ? tip.left(longestTip) + "…" : tip,
            steeringHint(tr("or swipe to turn"))};
}

QString LevelView::obstacleText() const {
    switch (game().player().obstacle.value_or(Obstacle::Wall)) {
    case Obstacle::Water:
        return tr("Into the water");
    case Obstacle::Gate:
        return tr("That gate is locked");
    case Obstacle::Roller:
        return tr("Into a thorn ball");
    case Obstacle::Self:
        return tr("You bit yourself");
    case Obstacle::Snake:
        return tr("Into a rival");
    case Obstacle::Wall:
        break;
    }
    return tr("Into a wall");
}

QString LevelView::verdict() const {
    const std::optional<LevelGame::Loss> loss = game().loss();
    if (!loss) {
        return tr("Level won!");
    }
    switch (*loss) {
    case LevelGame::Loss::DeadEnd:
        return tr("A dead end");
    case LevelGame::Loss::Outraced:
        return tr("A rival was faster");
    case LevelGame::Loss::OutOfTime:
        return tr("Out of time");
    case LevelGame::Loss::OutOfHearts:
        break;
    }
    return obstacleText();
}

QString LevelView::explanation() const {
    const std::optional<StarLimits>& limits = game().level().starLimits;
    const int stars = game().stars();
    if (!limits || stars == 0 || stars == 3) {
        return {};
    }
    return tr("Finish within %1 for another star.")
        .arg(timeOf(stars == 1 ? limits->second : limits->third));
}

FieldScene::View LevelView::sceneView() const {
    FieldScene::View view = viewOf(game().field(), game().level().world, game().level().key);
    view.isLost = game().loss().has_value();
    return view;
}

void LevelView::paintBoards(QPainter& painter, const Theme& theme) {
    GoalBanner::paint(painter, stripRect(), game(), theme);
}

/// No result is shown after a loss, so the board says what happened.
void LevelView::paintCaptions(QPainter& painter) {
    if (game().loss()) {
        const Hint note{verdict(), {{{}, tr("Have another go!")}}};
        overlays::paintHint(painter, note,
                            overlays::clearSpot(overlays::hintSize(note), rect(), pieces()),
                            Theme::of(palette()));
    }
}

} // namespace quartet::snake
