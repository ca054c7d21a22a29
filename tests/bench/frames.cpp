// Prints what a frame of each game costs, as a multiple of copying one full picture.
// Usage: bench_frames [snake|feast|maze|party|duel|sokoban|coral|kelp]...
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

constexpr QSize fullHd(1920, 1080);
constexpr QSize ultraHd(3840, 2160);
constexpr int framesPerSample = 4;
constexpr int samples = 5;

/// In milliseconds.
struct Cost {
    double frame = 0;
    double copy = 0;

    double copies() const { return frame / copy; }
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

    double timeCopy() {
        const auto copy = [this](QPainter& painter) { painter.drawPixmap(0, 0, ground_); };
        time(copy, 1); // The frames have pushed the ground out of the processor's cache.
        return time(copy, framesPerSample);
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
        copies << stopwatch.timeCopy();
    }
    return {median(frames), median(copies)};
}

/// The slowest frame of a stretch of play, each frame being the median of several showings.
Cost worstCost(QSize size, const bench::Stretch& stretch) {
    Stopwatch stopwatch(size);
    QList<QList<double>> frames(stretch.lastFrame + 1);
    QList<double> copies;
    for (int showing = 0; showing < samples; ++showing) {
        const bench::Film film = stretch.start(size);
        for (QList<double>& frame : frames) {
            frame << stopwatch.time(film, 1);
        }
        copies << stopwatch.timeCopy();
    }
    double worst = 0;
    for (const QList<double>& frame : frames.sliced(stretch.firstFrame)) {
        worst = std::max(worst, median(frame));
    }
    return {worst, median(copies)};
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
    constexpr int candidates = 3;
    Stopwatch stopwatch(fullHd);
    const Setup setup = fishSetup(reef);
    QList<FishFrame> frames;
    for (const fish::Temper temper : {fish::Temper::Careful, fish::Temper::Greedy}) {
        FishGame game(fullHd, setup, temper);
        const auto timeOneFrame = [&] {
            return stopwatch.time([&game](QPainter& painter) { game.paint(painter); }, 1);
        };
        QList<std::pair<double, int>> survey;
        for (int step = 0; step < lastStep && game.playTo(step); step += fish::stepsPerSecond) {
            survey.append({std::min(timeOneFrame(), timeOneFrame()), step});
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
    QList<Cost> costs;
    for (const FishFrame& frame : frames) {
        FishGame game(size, frame.setup, frame.temper);
        game.playTo(frame.step);
        const auto paint = [&game](QPainter& painter) { game.paint(painter); };
        paintSprite(size, paint);
        waitForOtherThreads();
        costs << cost(size, paint);
    }
    return std::ranges::max(costs, {}, &Cost::frame);
}

/// A copy of 1920x1080 may stay in the processor's cache, which one of 3840x2160 does not. So the
/// smaller frame is also compared with a quarter of the larger copy.
void report(const char* name, const std::function<Cost(QSize)>& costAt) {
    const Cost atFullHd = costAt(fullHd);
    const Cost atUltraHd = costAt(ultraHd);
    QTextStream(stdout) << QString::asprintf(
        "%-8s %6.2f ms %7.1f %9.1f %9.2f ms %7.1f\n", name, atFullHd.frame, atFullHd.copies(),
        atFullHd.frame / (atUltraHd.copy / 4), atUltraHd.frame, atUltraHd.copies());
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const auto isWanted = [names = QApplication::arguments().mid(1)](const char* name) {
        return names.isEmpty() || names.contains(QLatin1String(name));
    };
    QTextStream(stdout) << "Scene    1920x1080  copies  uncached    3840x2160  copies\n";
    try {
        for (const bench::Stretch& stretch : bench::boardStretches()) {
            if (isWanted(stretch.name)) {
                report(stretch.name, [&](QSize size) { return worstCost(size, stretch); });
            }
        }
        for (const auto& [name, reef] :
             {std::pair("coral", fish::ReefKind::Coral), {"kelp", fish::ReefKind::Kelp}}) {
            if (isWanted(name)) {
                report(name, [frames = busiestFishFrames(reef)](QSize size) {
                    return fishCost(size, frames);
                });
            }
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
