#include "tests/support/players.h"

#include "games/duel/ui/view.h"
#include "games/fish/ui/view.h"
#include "games/snake/ui/view.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/ui/play/view.h"

namespace quartet::testing {
namespace {

constexpr int patience = 3000;

void waitForStep(WindowRig& rig) {
    const Duration step = rig.get<GameView>().pace().step;
    rig.wait(step, std::min(step, StepClock::longestFrame));
}

void chaseApple(WindowRig& rig, const snake::Game& game) {
    const Cell apple = game.apple().value_or(Cell{});
    const auto cost = [&](Direction direction) {
        const Cell next = game.ahead(direction);
        const bool isBad =
            direction == opposite(game.heading()) || !game.board().size.contains(next);
        return isBad ? patience : std::abs(next.x - apple.x) + std::abs(next.y - apple.y);
    };
    const bool wasReady = rig.phase() == Phase::Ready;
    rig.press(std::ranges::min(allDirections, {}, cost));
    if (!wasReady) {
        waitForStep(rig);
    }
}

void gatherAndFeed(WindowRig& rig, fish::View& view) {
    const fish::Sight& sight = view.sight();
    const fish::Parent& mother = sight.parents.front();
    const auto distance = [&](const fish::Fruit& fruit) {
        return fruit.ripe ? squaredDistance(fruit.position, mother.position) : 1e9;
    };
    const fish::Point aim = mother.load > 0 ? sight.baby.position
                                            : std::ranges::min(sight.fruits, {}, distance).position;
    if (rig.phase() == Phase::Ready) {
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.mapFromWorld(aim).toPoint());
    }
    rig.pointAt(view, view.mapFromWorld(aim).toPoint());
    rig.wait(100ms);
}

void makeNextMove(WindowRig& rig, const sokoban::Game& game) {
    for (const sokoban::Level& level : sokoban::bundledLevels()) {
        if (level.board.key() == game.board().key()) {
            rig.press(level.solution.at(static_cast<std::size_t>(game.moves())));
        }
    }
}

/// Blue takes any open way and red does too or, with `redCrashes`, any that is not.
void playTurn(WindowRig& rig, const duel::Game& game, bool redCrashes) {
    const auto choose = [&](duel::Side side, bool crashes) {
        return std::ranges::max(allDirections, {}, [&](Direction direction) {
            return !game.reverses(side, direction) &&
                   game.obstacle(side, direction).has_value() == crashes;
        });
    };
    for (QAction* action : rig.get<duel::View>().actions()) {
        if (action->objectName() == duel::marksAction) {
            action->setChecked(!redCrashes); // Or the crash would be refused.
        }
    }
    const int turns = game.turns();
    const Direction red = choose(duel::Side::Red, redCrashes);
    constexpr std::array letters{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A};
    rig.press(letters.at(static_cast<std::size_t>(choose(duel::Side::Blue, false))));
    if (rig.replay().setup.participants.at(1).isPerson()) {
        rig.press(red);
    }
    // A bot's answer comes from its own thread, in real time.
    QVERIFY(QTest::qWaitFor(
        [&] {
            rig.wait(100ms);
            return game.turns() > turns;
        },
        60'000));
}

} // namespace

void makeProgress(WindowRig& rig) {
    const Simulation& simulation = rig.get<GameView>().session().simulation();
    for (int turn = 0; turn < patience && simulation.result().score == 0; ++turn) {
        if (const auto* snakeView = rig.find<snake::View>()) {
            chaseApple(rig, snakeView->game());
        } else if (const auto* duelView = rig.find<duel::View>()) {
            playTurn(rig, duelView->game(), false);
        } else if (auto* fishView = rig.find<fish::View>()) {
            gatherAndFeed(rig, *fishView);
        } else if (const auto* level = rig.find<sokoban::View>()) {
            makeNextMove(rig, level->game());
        } else {
            rig.press(Direction::Right);
            waitForStep(rig);
        }
    }
}

void playToEnd(WindowRig& rig) {
    if (auto* view = rig.find<fish::View>()) {
        // No fruit ever reaches the sea bed.
        rig.pointAt(*view, view->mapFromWorld({400, 590}).toPoint());
    }
    for (int turn = 0; turn < patience && rig.phase() != Phase::Over; ++turn) {
        if (const auto* view = rig.find<sokoban::View>()) {
            makeNextMove(rig, view->game());
        } else if (const auto* match = rig.find<duel::View>()) {
            playTurn(rig, match->game(), true);
        } else {
            rig.wait(200ms);
        }
    }
}

} // namespace quartet::testing
