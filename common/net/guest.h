#pragma once

#include "common/net/address.h"
#include "common/net/link.h"

namespace quartet::net {

/// The end that asks a host for a seat, and follows its steps.
class Guest : public Link {
    Q_OBJECT

public:
    /// How long it tries to reach a host that has not answered yet.
    static constexpr int dialTicks = 5 * ticksPerSecond;

    /// Connects at once. `hello` has the name and any board. Throws InvalidData for an address that
    /// QUARTET_NETWORK forbids.
    Guest(GameRules rules, Participant player, Hello hello, Address address,
          Clock clock = steadyTime);
    ~Guest() override;

    std::optional<int> secondsToResume() const override;
    Status others() const override { return others_; }
    Duration delay() const override { return connection_ ? connection_->roundTrip() : Duration(); }

private:
    void tick() override;
    void hangUp(const Goodbye& goodbye) override;
    void shareStatus() override;
    bool isHost() const override { return false; }
    bool hasChosen(int seat) const override;
    void offer(const Action& action) override;
    void stepped(const Step& step) override;

    void dial();
    void hear(const Message& message);
    void welcome(const Welcome& welcome);
    void follow(const Step& step);
    void send(const Message& message);
    QString textOf(Refusal::Reason reason) const;

    Hello hello_;
    Address address_;
    /// Null between two tries.
    Connection::Pointer connection_;
    /// The host has given it its seat on this connection.
    bool isSeated_ = false;
    /// Since it last had a seat, or last heard from a host that has yet to admit it.
    int ticksLost_ = 0;
    QString failure_;
    Status others_;
    std::optional<Move> move_;
    /// The step that the host has made, until this end has made it too.
    std::optional<Step> expected_;
};

} // namespace quartet::net
