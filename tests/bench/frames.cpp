// Prints what a frame of each game costs, as a multiple of copying one full picture.
#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/view.h"
#include "tests/bench/board_frames.h"

#include <QApplication>
#include <QTextStream>
#include <QThread>

#include <ctime>

using namespace quartet;

namespace {

constexpr int framesPerSample = 10;
constexpr int samples = 15;

struct Cost {
    double milliseconds = 0;
    double copies = 0;
};

/// Measures the whole process's CPU time, since Qt paints on several threads.
class Stopwatch {
public:
    explicit Stopwatch(QSize size) : picture_(size, QImage::Format_RGB32), ground_(size) {
        ground_.fill(Qt::darkBlue);
    }

    /// In milliseconds a frame.
    double time(const bench::Film& paint, int frames) {
        const std::clock_t start = std::clock();
        for (int frame = 0; frame < frames; ++frame) {
            QPainter painter(&picture_);
            painter.setRenderHint(QPainter::Antialiasing);
            paint(painter);
        }
        return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames;
    }

    double timeCopy(int frames) {
        return time([this](QPainter& painter) { painter.drawPixmap(0, 0, ground_); }, frames);
    }

private:
    QImage picture_;
    QPixmap ground_;
};

double median(QList<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Frames and plain copies take turns, so that both meet the machine in the same state.
Cost cost(QSize size, const bench::Film& paintFrame) {
    Stopwatch stopwatch(size);
    QList<double> frames;
    QList<double> copies;
    for (int sample = 0; sample < samples; ++sample) {
        frames << stopwatch.time(paintFrame, framesPerSample);
        copies << stopwatch.timeCopy(framesPerSample);
    }
    return {median(frames), median(frames) / median(copies)};
}

/// The slowest frame of a stretch of play, each frame being the median of several showings.
Cost worstCost(QSize size, const bench::Stretch& stretch) {
    constexpr int showings = 9;
    Stopwatch stopwatch(size);
    QList<QList<double>> frames(stretch.lastFrame + 1);
    QList<double> copies;
    for (int showing = 0; showing < showings; ++showing) {
        const bench::Film film = stretch.start(size);
        for (QList<double>& frame : frames) {
            frame << stopwatch.time(film, 1);
        }
        copies << stopwatch.timeCopy(framesPerSample);
    }
    double worst = 0;
    for (const QList<double>& frame : frames.sliced(stretch.firstFrame)) {
        worst = std::max(worst, median(frame));
    }
    return {worst, worst / median(copies)};
}

/// For two on hard, with the first seed that lets careful players through the whole journey.
Setup fishSetup(fish::ReefKind reef) {
    Setup setup{fish::onReef({"fish", fish::togetherMode, Difficulty::Hard}, reef),
                fish::rules().version};
    for (;; ++setup.seed) {
        Session session(fish::rules(), setup);
        fish::seatScriptedPlayers(session, fish::Temper::Careful, fish::Device::Pointer);
        while (session.simulation().result().effort <= fish::stepsToRaise && session.step()) {
        }
        if (!session.isOver()) {
            return setup;
        }
    }
}

/// A game of Fish in its real view, which scripted players play.
class FishGame {
public:
    FishGame(QSize size, const Setup& setup, fish::Temper temper)
        : session_(fish::rules(), setup), view_(session_) {
        fish::seatScriptedPlayers(session_, temper, fish::Device::Pointer);
        view_.resize(size);
    }

    /// Returns whether the game was still on.
    bool playTo(int step) {
        const bool wasOn = !session_.isOver();
        while (session_.steps() < step && session_.step()) {
            view_.stepped();
        }
        view_.present({.phase = session_.isOver() ? Phase::Over : Phase::Playing,
                       .fraction = 0.5,
                       .sinceStep = std::chrono::milliseconds(300)});
        return wasOn;
    }

    void paint(QPainter& painter) { view_.render(&painter, {}, {}, {}); }

private:
    Session session_;
    fish::View view_;
};

struct FishFrame {
    Setup setup;
    fish::Temper temper;
    int step;
};

/// Times a frame in every second of two games, and returns the slowest few of each. The careful
/// players see every tide and the ending; the greedy ones, every mishap.
QList<FishFrame> busiestFishFrames(fish::ReefKind reef) {
    constexpr int lastStep = fish::stepsToRaise + 90 * fish::stepsPerSecond;
    constexpr int candidates = 4;
    QImage picture(1920, 1080, QImage::Format_RGB32);
    const Setup setup = fishSetup(reef);
    QList<FishFrame> frames;
    for (const fish::Temper temper : {fish::Temper::Careful, fish::Temper::Greedy}) {
        FishGame game(picture.size(), setup, temper);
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
            frames.append({setup, temper, step});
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
    Cost slowest;
    for (const FishFrame& frame : frames) {
        FishGame game(size, frame.setup, frame.temper);
        game.playTo(frame.step);
        const auto paint = [&game](QPainter& painter) { game.paint(painter); };
        paintSprite(size, paint);
        waitForOtherThreads();
        slowest = std::ranges::max(slowest, cost(size, paint), {}, &Cost::copies);
    }
    return slowest;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QTextStream out(stdout);
    try {
        const QList<FishFrame> coralFrames = busiestFishFrames(fish::ReefKind::Coral);
        const QList<FishFrame> kelpFrames = busiestFishFrames(fish::ReefKind::Kelp);
        for (const QSize size : {QSize(1100, 686), QSize(1920, 1080), QSize(3840, 2160)}) {
            const auto print = [&](const char* name, Cost spent) {
                out << QString::asprintf("  %-24s %6.2f ms  %5.1f copies\n", name,
                                         spent.milliseconds, spent.copies)
                    << Qt::flush;
            };
            out << "Frame at " << size.width() << 'x' << size.height() << '\n';

            for (const bench::Stretch& stretch : bench::boardStretches()) {
                print(stretch.name, worstCost(size, stretch));
            }
            print("Fish, coral reef", fishCost(size, coralFrames));
            print("Fish, Kelp Deep", fishCost(size, kelpFrames));
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
