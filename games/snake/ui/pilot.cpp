#include "games/snake/ui/pilot.h"

#include <cmath>

namespace quartet::snake {

Pilot::Pilot() {
    engage_.setCheckable(true);
    engage_.setAutoRepeat(false);
    showRoute_.setCheckable(true);
    showRoute_.setChecked(true);
    showRoute_.setAutoRepeat(false);
    connect(&engage_, &QAction::toggled, this, &Pilot::restart);
    connect(&faster_, &QAction::triggered, this, [this] { setSpeed(speed_ + 1); });
    connect(&slower_, &QAction::triggered, this, [this] { setSpeed(speed_ - 1); });
    connect(&showRoute_, &QAction::toggled, this, &Pilot::changed);
    restart();
}

void Pilot::retranslate() {
    engage_.setText(tr("Autopilot"));
    faster_.setText(tr("Faster"));
    slower_.setText(tr("Slower"));
    showRoute_.setText(tr("Show route"));
}

void Pilot::restart() {
    autopilot_.reset();
    for (QAction* action : {&faster_, &slower_, &showRoute_}) {
        action->setEnabled(isOn());
    }
    status_ = isOn() ? Status::DoingItsBest : Status::Off;
    emit changed();
}

void Pilot::setStrategy(Strategy strategy) {
    strategy_ = strategy;
    restart();
}

void Pilot::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, topSpeed);
    emit changed();
}

void Pilot::setStatus(Status status) {
    if (std::exchange(status_, status) != status) {
        emit changed();
    }
}

double Pilot::speedFactor(Duration usual) const {
    return std::pow(toSeconds(usual) / toSeconds(shortestStep),
                    static_cast<double>(speed_) / topSpeed);
}

std::optional<Direction> Pilot::choose(const Game& game) {
    if (!autopilot_) {
        autopilot_ = makeAutopilot(strategy_);
    }
    const Direction move = autopilot_->choose(sightOf(game));
    if (autopilot_->isStuck()) {
        engage_.setChecked(false);
        setStatus(Status::Stuck);
        return std::nullopt;
    }
    if (strategy_ == Strategy::Perfect && !game.feast()) {
        setStatus(autopilot_->isSafe() ? Status::Safe : Status::SeekingSafety);
    }
    return move;
}

std::span<const Cell> Pilot::route() const {
    if (!autopilot_ || !showRoute_.isChecked() || autopilot_->route().empty()) {
        return {};
    }
    return autopilot_->route().subspan(1);
}

} // namespace quartet::snake
