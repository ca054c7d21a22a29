#pragma once

#include "common/net/guest.h"
#include "common/net/host.h"

#include <QTest>

namespace quartet::testing {

/// Sockets answer in real time.
inline bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 20'000);
}

inline net::Address loopback(quint16 port = 0) {
    return {"127.0.0.1", port};
}

/// Takes the link's time away from the event loop, and lets so many ticks pass.
inline void tick(net::Link& link, int ticks = 1) {
    auto* timer = link.findChild<QTimer*>();
    for (; ticks > 0 && !link.end(); --ticks) {
        timer->start(std::chrono::hours(1));
        QTimerEvent timeout(timer->timerId());
        QCoreApplication::sendEvent(timer, &timeout);
    }
}

/// One end of a link without a window, whose player does what the test says.
class ScriptedEnd : public QObject {
public:
    ScriptedEnd(net::Link& link, GameRules rules) : link_(link), rules_(std::move(rules)) {
        connect(&link, &net::Link::started, this, [this] {
            link_.attach(session_.emplace(rules_, link_.game().setup), player_);
            link_.setAway(false);
        });
        connect(&link, &net::Link::stepReady, this, &ScriptedEnd::advance, Qt::QueuedConnection);
    }
    ~ScriptedEnd() override {
        if (session_) {
            link_.detach(*session_);
        }
    }
    Q_DISABLE_COPY_MOVE(ScriptedEnd)

    /// A letter for each step.
    void play(std::string_view moves) {
        player_->moves += moves;
        advance();
    }
    int steps() const { return session_ ? session_->steps() : -1; }
    Replay replay() const { return session_ ? session_->replay() : Replay{}; }

private:
    struct Script final : Player {
        bool isReady() const override { return !moves.empty(); }
        std::optional<Action> act(const Simulation& /*game*/) override {
            Action next = moves.substr(0, 1);
            moves.erase(0, 1);
            return next;
        }

        std::string moves;
    };

    void advance() {
        do {
            link_.poll(true);
        } while (link_.step());
    }

    net::Link& link_;
    GameRules rules_;
    std::shared_ptr<Script> player_ = std::make_shared<Script>();
    std::optional<Session> session_;
};

} // namespace quartet::testing
