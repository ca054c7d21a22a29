#include "games/snake/ui/view.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/food_legend.h"
#include "games/snake/ui/pilot_strip.h"

#include <QLocale>
#include <QStackedWidget>

namespace quartet::snake {
namespace {

constexpr int applesPerMilestone = 10;

} // namespace

View::View(const Session& session) : SwipeView(session) {
    offer(pilot_.engage(), autopilotAction);
    offer(pilot_.faster(), fasterAction);
    offer(pilot_.slower(), slowerAction);
    offer(pilot_.showRoute(), routeAction);
    connect(&pilot_.engage(), &QAction::triggered, this, &View::handOver);
    connect(&pilot_, &Pilot::changed, this, qOverload<>(&QWidget::update));
    connect(&pilot_, &Pilot::gaveUp, this, &View::pauseRequested);
    keepTranslated(this, [this] { pilot_.retranslate(); });
}

Pace View::pace() const {
    const Duration usual = stepLength(session().setup().category);
    const double factor = pilot_.isOn() ? pilot_.speedFactor(usual) : 1;
    return {Pace::Driver::Time,
            round<Duration>(usual * game().ticks() / Game::usualTicks(game().board()) / factor)};
}

void View::stepped() {
    scene_.follow(game());
    stepStart_ = std::exchange(stepEnd_, game().result().effort);
    if (game().result().outcome == Outcome::Lost) {
        emit sounded({Sound::Crash});
    } else if (game().isStopped() && !wasStopped_) {
        emit sounded({Sound::Blocked});
        if (!session().isWatching()) {
            emit described(tr("Stopped. Turn to go on."));
        }
    } else if (!isHurried() && !game().isStopped()) {
        soundStep();
    }
    wasStopped_ = game().isStopped();
}

void View::followGhost(const Session& ghost) {
    const Game& other = ghost.game<Game>();
    const bool hasMoved = other.lastEvent() == Event::Moved || other.lastEvent() == Event::Ate;
    ghost_.follow({other.body(), other.result().effort, hasMoved});
}

/// The autopilot flies on if it made the last move.
void View::restored() {
    const Action& last = session().track(0).lastRun().action;
    const std::optional<Direction> way = directionFromLetter(last);
    if (game().result().assisted) {
        pilot_.engage().setChecked(true); // Which also brings up the strip with its note.
        pilot_.engage().setChecked(way && last == actionFor(*way, true));
    }
}

/// Whether the autopilot is so fast that meals would be a din, and their effects a flicker.
bool View::isHurried() const {
    constexpr std::chrono::milliseconds shortestStep(40);
    const Duration usual = stepLength(session().setup().category);
    return pilot_.isOn() && usual / pilot_.speedFactor(usual) < shortestStep;
}

void View::soundStep() {
    const auto& feast = game().feast();
    if (const auto& meal = game().meal(); meal && feast) {
        emit sounded(
            {meal->food.kind == FoodKind::Apple ? Sound::Eat : Sound::Bonus, feast->combo() - 1});
    } else if (meal) {
        const int score = game().result().score;
        emit sounded({score % applesPerMilestone == 0 ? Sound::Grow : Sound::Eat});
    }
    if (!feast) {
        return;
    }
    for (const Rock& rock : feast->rocks()) {
        if (rock.announcedAt == game().steps()) {
            emit sounded({Sound::Warning});
        } else if (rock.landedAt == game().steps()) {
            emit sounded({Sound::Bump});
        }
    }
}

void View::handOver(bool toPilot) {
    player_->turns().clear();
    setFocus();
    if (toPilot) {
        emit playRequested();
    } else if (pilot_.speed() > 0 && frame().phase == Phase::Playing) {
        // After a burst of speed, the player needs the countdown to find the head.
        emit pauseRequested();
        emit playRequested();
    }
}

void View::presented() {
    pilot_.engage().setEnabled(frame().phase != Phase::Over);
}

QList<Figure> View::figures() const {
    const auto& feast = game().feast();
    QList<Figure> figures{{tr("Score"), QLocale().toString(game().result().score)}};
    if (feast) {
        figures.append({tr("Combo"), QString("×%1").arg(feast->combo())});
    }
    if (game().board().isRising) {
        figures.append({tr("Speed"), QString("%L1%").arg(100 * Game::usualTicks(game().board()) /
                                                         game().ticks())});
    } else if (!feast) {
        figures.append({tr("Length"), QLocale().toString(static_cast<int>(game().body().size()))});
    }
    return figures;
}

/// The legend gives its place to the autopilot's strip, so that the board holds still.
std::unique_ptr<QWidget> View::makeFooter() {
    auto footer = std::make_unique<QStackedWidget>();
    footer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (game().feast()) {
        footer->addWidget(FoodLegend::forFeast().release());
    }
    auto* strip = new PilotStrip(pilot_, stepLength(session().setup().category));
    footer->addWidget(strip);
    connect(&pilot_.engage(), &QAction::toggled, strip,
            [stack = footer.get(), strip] { stack->setCurrentWidget(strip); });
    return footer;
}

PadActions View::padActions() const {
    return {.west = routeAction,
            .north = autopilotAction,
            .leftShoulder = slowerAction,
            .rightShoulder = fasterAction};
}

Hint View::hint() const {
    if (game().board().isGentle) {
        return {tr("Eat and grow. A bump only stops you."), steeringHint(tr("or swipe to turn"))};
    }
    if (game().feast()) {
        return {tr("Eat quickly for a combo, and mind the rocks."),
                steeringHint(tr("or swipe to turn"))};
    }
    return {game().board().edges == Edges::Walls ? tr("Eat apples. Mind the hedge and your tail.")
                                                 : tr("Eat apples and mind your tail. Edges wrap."),
            steeringHint(tr("or swipe to turn"))};
}

QString View::verdict() const {
    if (game().board().isGentle && game().result().outcome == Outcome::Lost) {
        return tr("No way left to go");
    }
    switch (game().lastEvent()) {
    case Event::HitWall:
        return tr("Into the hedge");
    case Event::HitRock:
        return tr("Into a rock");
    case Event::HitSelf:
        return pilot_.isOn() ? tr("The snake bit itself") : tr("You bit yourself");
    default:
        return game().result().assisted ? tr("The board is full!") : tr("You filled the board!");
    }
}

QList<QRectF> View::pieces() const {
    const GridLayout layout = Scene::layoutFor(game().board().size, deviceSize());
    QList<QRectF> rects;
    const auto add = [&](Cell cell) { rects << fromDevice(layout.rectOf(cell)); };
    for (const Segment& segment : game().body()) {
        add(segment.cell);
    }
    add(game().ahead(game().heading()));
    for (const Food& food : game().foods()) {
        add(food.cell);
    }
    return rects;
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.setHurried(isHurried());
    scene_.paint(painter, size, game(), frame(), Theme::of(palette()), pilot_.route());
    ghost_.paint(painter, Scene::layoutFor(game().board().size, size),
                 std::lerp(stepStart_, stepEnd_, frame().fraction));
}

void View::turn(Direction direction, std::optional<InputDevice> /*control*/) {
    if (pilot_.isOn()) {
        pilot_.engage().trigger();
        if (pilot_.speed() > 0) {
            return; // The snake was too fast for this turn to have been aimed.
        }
    }
    player_->turns().push(direction, game().heading(), game().body().front().heading);
    emit playRequested();
}

void View::releaseControls() {
    player_->turns().clear();
    SwipeView::releaseControls();
}

} // namespace quartet::snake
