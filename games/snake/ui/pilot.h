#pragma once

#include "common/core/step_clock.h"
#include "games/snake/ai/autopilot_player.h"

#include <QAction>

namespace quartet::snake {

/// The autopilot as the player controls it: on or off, which strategy, how fast.
class Pilot : public QObject {
    Q_OBJECT

public:
    enum class Status { Off, Safe, SeekingSafety, DoingItsBest, Stuck };

    /// Speeds run from 0, the game's own, to this, at which a step takes `shortestStep`.
    static constexpr int topSpeed = 8;
    static constexpr Duration shortestStep = std::chrono::milliseconds(1);

    Pilot();

    QAction& engage() { return engage_; }
    QAction& showRoute() { return showRoute_; }
    QAction& faster() { return faster_; }
    QAction& slower() { return slower_; }

    bool isOn() const { return engage_.isChecked(); }
    Status status() const { return status_; }
    Strategy strategy() const { return strategy_; }
    void setStrategy(Strategy strategy);
    int speed() const { return speed_; }
    void setSpeed(int speed);
    /// How many times faster than `usual` the steps come.
    double speedFactor(Duration usual) const;

    /// The next move. Without one it has given up, and has switched itself off.
    std::optional<Action> act(const Game& game);
    /// The cells to mark ahead of the head, after the step that it last chose.
    std::span<const Cell> route() const;

    void retranslate();

signals:
    void changed();
    void gaveUp();

private:
    void restart();
    void setStatus(Status status);

    QAction engage_;
    QAction faster_;
    QAction slower_;
    QAction showRoute_;
    Strategy strategy_ = Strategy::Perfect;
    int speed_ = 0;
    Status status_ = Status::Off;
    /// Made for the first move after each handover.
    std::optional<AutopilotPlayer> player_;
};

} // namespace quartet::snake
