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
    player_.reset();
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

std::optional<Action> Pilot::act(const Game& game) {
    AutopilotPlayer& player = player_ ? *player_ : player_.emplace(strategy_);
    std::optional<Action> action = player.act(game);
    if (player.autopilot().isStuck()) {
        engage_.setChecked(false);
        setStatus(Status::Stuck);
        emit gaveUp();
        return std::nullopt;
    }
    if (strategy_ == Strategy::Perfect && !game.feast()) {
        setStatus(player.autopilot().isSafe() ? Status::Safe : Status::SeekingSafety);
    }
    return action;
}

std::span<const Cell> Pilot::route() const {
    if (!player_ || !showRoute_.isChecked() || player_->autopilot().route().empty()) {
        return {};
    }
    return player_->autopilot().route().subspan(1);
}

} // namespace quartet::snake
