#pragma once

#include "common/net/discovery.h"
#include "common/net/doorway.h"
#include "common/net/link.h"

#include <deque>

namespace quartet::net {

/// The end that admits the guests and rules the games.
class Host : public Link {
    Q_OBJECT

public:
    /// Gives the game with this number, from 1: its set-up, `hostSeat` and `moveMs`. The set-up has
    /// as many participants, of any kind, as there are to be seats.
    using Plan = std::function<Start(int number)>;

    /// Listens at once, and announces the game while a seat is free. No host is every address, and
    /// port 0 any that is free. Throws InvalidData if it cannot listen there.
    Host(GameRules rules, Participant player, const QString& name, Plan plan,
         const Address& address, Clock clock = steadyTime);
    ~Host() override;

    quint16 port() const { return doorway_.port(); }

    QList<Applicant> applicants() const { return doorway_.applicants(); }
    /// The first game starts once the last seat is taken. Both ignore an applicant who has gone.
    void admit(int applicant);
    void turnAway(int applicant) { doorway_.refuse(applicant, Refusal::Reason::Declined); }

    std::optional<int> secondsToResume() const override;
    Status others() const override { return statusWithout(nullptr); }
    Duration delay() const override;

signals:
    void applicantsChanged();

private:
    struct Member {
        QString name;
        QString secret;
        /// Null while it is lost.
        Connection::Pointer connection{};
        int ticksLost = 0;
        int seat = 0;
        Status status{};
        /// The number of the last game that it was sent on this connection.
        int toldOfGame = 0;
    };

    void tick() override;
    void hangUp(const Goodbye& goodbye) override;
    void shareStatus() override;
    bool isHost() const override { return true; }
    bool hasChosen(int /*seat*/) const override { return false; }
    void stepped(const Step& step) override;

    bool isFull() const { return members_.size() + 1 == seats_; }
    void screen(int applicant, const Hello& hello);
    void connectTo(Member& member, Connection::Pointer connection);
    void hear(Member& member, const Message& message);
    void startNext();
    Start gameFor(const Member& member) const;
    Status statusWithout(const Member* listener) const;

    QString name_;
    Plan plan_;
    std::size_t seats_;
    Doorway doorway_;
    std::optional<Announcer> announcer_;
    /// A deque, so that they stay where they are.
    std::deque<Member> members_;
    std::optional<Step> lastStep_;
};

} // namespace quartet::net
