// Prints what a frame of each game costs, as a multiple of copying one full picture.
#include "games/duel/rules/rules.h"
#include "games/duel/ui/scene.h"
#include "games/fish/ui/scene.h"
#include "games/snake/ui/scene.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/ui/scene.h"
#include "tests/support/random_play.h"

#include <QApplication>
#include <QTextStream>

#include <ctime>

using namespace quartet;

namespace {

constexpr int framesPerSample = 10;
constexpr int samples = 15;

/// The median in milliseconds of the whole process's CPU, since Qt paints on several threads.
double cost(QSize size, const std::function<void(QPainter&)>& paintFrame) {
    QImage picture(size, QImage::Format_RGB32);
    QList<double> costs;
    for (int sample = 0; sample < samples; ++sample) {
        const std::clock_t start = std::clock();
        for (int frame = 0; frame < framesPerSample; ++frame) {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            paintFrame(painter);
        }
        costs << 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                     framesPerSample;
    }
    std::ranges::sort(costs);
    return costs[samples / 2];
}

double snakeCost(QSize size) {
    constexpr int side = 30;
    snake::Body body;
    for (int index = 0; index < 400; ++index) {
        const int row = index / side;
        const int along = index % side;
        const Direction across = row % 2 == 0 ? Direction::Right : Direction::Left;
        body.push_front({{row % 2 == 0 ? along : side - 1 - along, row},
                         along == 0 ? Direction::Down : across});
    }
    snake::Game game({{side, side}}, body, std::nullopt, 1);
    game.step(Direction::Down);
    snake::Scene scene;
    return cost(size, [&](QPainter& painter) {
        scene.paint(painter, size, game, {.fraction = 0.5}, Theme::dark());
    });
}

double fishCost(QSize size) {
    fish::Game game(Difficulty::Easy, 1);
    fish::Scene scene(game);
    while (game.standing().score == 0 && !game.standing().isOver()) {
        game.step({100, 330});
        scene.follow(game);
    }
    return cost(size, [&](QPainter& painter) { scene.paint(painter, size, game, {}); });
}

double duelCost(QSize size) {
    Record record;
    for (std::uint64_t seed = 0; record.standing.score < 40; ++seed) {
        record = testing::playRandomly("duel", seed, 40);
    }
    duel::Game game = duel::newGame(record.setup);
    replay(record, game);
    duel::Scene scene;
    const GridLayout layout = GridLayout::fit(game.map().size, {{}, size}, 1, size.height());
    return cost(size, [&](QPainter& painter) {
        scene.paint(painter, size, layout, game, {.fraction = 0.5}, Theme::dark());
    });
}

double sokobanCost(QSize size) {
    sokoban::Game game(sokoban::bundledLevels().constLast().board);
    sokoban::Scene scene;
    game.perform(sokoban::Command::Right);
    const GridLayout layout = GridLayout::fit(game.board().size, {{}, size}, 0, size.height() / 8);
    return cost(size, [&](QPainter& painter) {
        scene.paint(painter, size, layout, game, {.fraction = 0.5}, Theme::dark());
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QTextStream out(stdout);
    try {
        for (const QSize size : {QSize(1100, 686), QSize(1920, 1080), QSize(3840, 2160)}) {
            QPixmap ground(size);
            ground.fill(Qt::darkBlue);
            const double copy =
                cost(size, [&](QPainter& painter) { painter.drawPixmap(0, 0, ground); });
            const auto print = [&](const char* name, double milliseconds) {
                out << QString::asprintf("  %-24s %6.2f ms  %5.1f copies\n", name, milliseconds,
                                         milliseconds / copy)
                    << Qt::flush;
            };
            out << "Frame at " << size.width() << 'x' << size.height() << '\n';
            print("Plain copy", copy);
            print("Snake, 400 segments", snakeCost(size));
            print("Fish, feeding", fishCost(size));
            print("Duel, turn 40", duelCost(size));
            print("Sokoban, last level", sokobanCost(size));
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
