// Prints what a frame of each game costs, as a multiple of copying one full picture.
#include "games/duel/art/scene.h"
#include "games/duel/rules/rules.h"
#include "games/fish/players/player.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/view.h"
#include "games/snake/ui/scene.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/ui/scene.h"
#include "tests/support/random_play.h"

#include <QApplication>
#include <QTextStream>
#include <QThread>

#include <ctime>

using namespace quartet;

namespace {

constexpr int framesPerSample = 10;
constexpr int samples = 15;
/// With this one, careful players get through a hard journey.
constexpr std::uint64_t fishSeed = 5;

struct Cost {
    double milliseconds = 0;
    double copies = 0;
};

/// Medians of the whole process's CPU time, since Qt paints on several threads. Frames and plain
/// copies take turns, so that both meet the machine in the same state.
Cost cost(QSize size, const std::function<void(QPainter&)>& paintFrame) {
    QImage picture(size, QImage::Format_RGB32);
    QPixmap ground(size);
    ground.fill(Qt::darkBlue);
    const auto time = [&picture](const std::function<void(QPainter&)>& paint) {
        const std::clock_t start = std::clock();
        for (int frame = 0; frame < framesPerSample; ++frame) {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            paint(painter);
        }
        return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
               framesPerSample;
    };
    QList<double> frames;
    QList<double> copies;
    for (int sample = 0; sample < samples; ++sample) {
        frames << time(paintFrame);
        copies << time([&](QPainter& painter) { painter.drawPixmap(0, 0, ground); });
    }
    std::ranges::sort(frames);
    std::ranges::sort(copies);
    return {frames[samples / 2], frames[samples / 2] / copies[samples / 2]};
}

Cost snakeCost(QSize size) {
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

/// A game of Fish for two on hard, in its real view, which scripted players play.
class FishGame {
public:
    FishGame(QSize size, fish::Temper temper)
        : view_({{"fish", fish::togetherMode, Difficulty::Hard}, 1, fishSeed}),
          players_(dynamic_cast<fish::Sea&>(view_.simulation()), temper, fish::Device::Pointer) {
        view_.resize(size);
    }

    /// Returns whether the game was still on.
    bool playTo(int step) {
        const bool wasOn = !isOver();
        while (view_.simulation().standing().effort < step && !isOver()) {
            players_.step();
            view_.stepped();
        }
        view_.present({.phase = isOver() ? Phase::Over : Phase::Playing,
                       .fraction = 0.5,
                       .sinceStep = std::chrono::milliseconds(300)});
        return wasOn;
    }

    void paint(QPainter& painter) { view_.render(&painter, {}, {}, {}); }

private:
    bool isOver() { return view_.simulation().standing().isOver(); }

    fish::View view_;
    fish::Autoplay players_;
};

struct FishFrame {
    fish::Temper temper;
    int step;
};

/// Times a frame in every second of two games, and returns the dearest few of each. The careful
/// players see every tide and the ending; the greedy ones, every mishap.
QList<FishFrame> busiestFishFrames() {
    constexpr int lastStep = fish::stepsToRaise + 70 * fish::stepsPerSecond;
    constexpr int candidates = 4;
    QImage picture(1920, 1080, QImage::Format_RGB32);
    QList<FishFrame> frames;
    for (const fish::Temper temper : {fish::Temper::Careful, fish::Temper::Greedy}) {
        FishGame game(picture.size(), temper);
        const auto timeOneFrame = [&] {
            const auto start = std::chrono::steady_clock::now();
            QPainter painter(&picture);
            game.paint(painter);
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        };
        QList<std::pair<double, int>> survey;
        for (int step = 0; step < lastStep && game.playTo(step); step += fish::stepsPerSecond) {
            survey.append({std::min({timeOneFrame(), timeOneFrame(), timeOneFrame()}), step});
        }
        std::ranges::sort(survey, std::greater{});
        for (const auto& [seconds, step] : survey.first(candidates)) {
            frames.append({temper, step});
        }
    }
    return frames;
}

/// Late in a tide, another thread paints the next one's backdrop, which is no part of a frame.
void waitForOtherThreads() {
    std::clock_t before = 0;
    do {
        before = std::clock();
        QThread::msleep(100);
    } while (std::clock() - before > CLOCKS_PER_SEC / 200);
}

Cost fishCost(QSize size, const QList<FishFrame>& frames) {
    Cost dearest;
    for (const FishFrame& frame : frames) {
        FishGame game(size, frame.temper);
        game.playTo(frame.step);
        const auto paint = [&game](QPainter& painter) { game.paint(painter); };
        paintSprite(size, paint);
        waitForOtherThreads();
        dearest = std::ranges::max(dearest, cost(size, paint), {}, &Cost::copies);
    }
    return dearest;
}

Cost duelCost(QSize size) {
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

Cost sokobanCost(QSize size) {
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
        const QList<FishFrame> fishFrames = busiestFishFrames();
        for (const QSize size : {QSize(1100, 686), QSize(1920, 1080), QSize(3840, 2160)}) {
            const auto print = [&](const char* name, Cost spent) {
                out << QString::asprintf("  %-24s %6.2f ms  %5.1f copies\n", name,
                                         spent.milliseconds, spent.copies)
                    << Qt::flush;
            };
            out << "Frame at " << size.width() << 'x' << size.height() << '\n';

            print("Snake, 400 segments", snakeCost(size));
            print("Fish, busiest frame", fishCost(size, fishFrames));
            print("Duel, turn 40", duelCost(size));
            print("Sokoban, last level", sokobanCost(size));
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
