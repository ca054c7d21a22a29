#include "common/net/host.h"

#include <QCryptographicHash>

namespace quartet::net {
namespace {

/// Hashes are compared, so that the time this takes tells nothing about the secret.
bool isSameSecret(const QString& one, const QString& other) {
    const auto hashOf = [](const QString& secret) {
        return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
    };
    return hashOf(one) == hashOf(other);
}

} // namespace

Host::Host(GameRules rules, Participant player, const QString& name, Plan plan,
           const Address& address, Clock clock)
    : Link(std::move(rules), std::move(player), clock), name_(tidyName(name)),
      plan_(std::move(plan)), seats_(plan_(1).setup.participants.size()),
      doorway_(address, std::move(clock)), announcer_(std::in_place, doorway_.address()) {
    connect(&doorway_, &Doorway::greeted, this, &Host::screen);
    connect(&doorway_, &Doorway::applicantLeft, this, &Host::applicantsChanged);
}

Host::~Host() {
    Host::hangUp({});
}

void Host::screen(int applicant, const Hello& hello) {
    using enum Refusal::Reason;
    const auto member = std::ranges::find_if(
        members_, [&](const Member& each) { return isSameSecret(each.secret, hello.secret); });
    if (hello.edition != edition()) {
        doorway_.refuse(applicant, OtherEdition);
    } else if (member != members_.end()) {
        connectTo(*member, doorway_.take(applicant));
    } else if (!hello.secret.isEmpty() || isFull()) {
        doorway_.refuse(applicant, hello.secret.isEmpty() ? Full : UnknownSecret);
    } else {
        emit applicantsChanged();
    }
}

void Host::admit(int applicant) {
    const QList<Applicant> waiting = applicants();
    const auto found = std::ranges::find(waiting, applicant, &Applicant::id);
    if (found == waiting.end() || isFull()) {
        return;
    }
    if (!found->board.isEmpty() && found->board.toStdString() != plan_(1).setup.category.board) {
        doorway_.refuse(applicant, Refusal::Reason::OtherRules);
        return;
    }
    connectTo(members_.emplace_back(Member{found->name, randomToken()}), doorway_.take(applicant));
    if (isFull()) {
        for (const Applicant& late : applicants()) {
            doorway_.refuse(late.id, Refusal::Reason::Full);
        }
        startNext();
    }
}

/// No step is made without every guest's action, so one that comes back has missed at most one.
void Host::connectTo(Member& member, Connection::Pointer connection) {
    member.connection = std::move(connection);
    member.ticksLost = 0;
    Connection* line = member.connection.get();
    connect(line, &Connection::received, this,
            [this, &member](const Message& message) { hear(member, message); });
    connect(line, &Connection::closed, this, [this, &member] {
        member.connection.reset();
        shareStatus();
        emit changed();
    });
    line->send(Welcome{member.secret});
    if (game().number > 0) {
        member.toldOfGame = 0;
        shareStatus();
        if (lastStep_) {
            line->send(*lastStep_);
        }
        emit changed();
        emit stepReady();
    }
}

void Host::hear(Member& member, const Message& message) {
    if (const auto* move = std::get_if<Move>(&message)) {
        // The first counts. Any other is one that was sent again after a lost connection.
        if (move->game == game().number && move->step == nextStep()) {
            std::optional<Action>& action = actions().at(static_cast<std::size_t>(member.seat));
            action = action.value_or(move->action);
            emit stepReady();
        }
    } else if (const auto* status = std::get_if<Status>(&message)) {
        if (status->game == game().number) {
            member.status = *status;
            shareStatus();
            emit changed();
        }
    } else if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        finish(goodbye->hasDiverged ? End::Diverged : End::Left);
    }
}

Start Host::gameFor(const Member& member) const {
    Start start = game();
    start.seat = member.seat;
    start.setup.participants.at(static_cast<std::size_t>(start.hostSeat)).name =
        name_.toStdString();
    return start;
}

void Host::startNext() {
    Start next = plan_(game().number + 1);
    next.number = game().number + 1;
    next.seat = next.hostSeat;
    for (int seat = 0; Member& member : members_) {
        seat += seat == next.hostSeat ? 1 : 0;
        member.seat = seat++;
        member.status = {.game = next.number, .isAway = true};
        next.setup.participants.at(static_cast<std::size_t>(member.seat)) = {
            Participant::Kind::Remote, member.name.toStdString()};
    }
    lastStep_.reset();
    begin(std::move(next));
}

void Host::stepped(const Step& step) {
    lastStep_ = step;
    for (const Member& member : members_) {
        if (member.connection) {
            member.connection->send(step);
        }
    }
}

Status Host::statusWithout(const Member* listener) const {
    Status all = listener != nullptr ? own() : Status{game().number, false, Track::maxSteps, true};
    for (const Member& member : members_) {
        if (&member != listener) {
            all.isAway = all.isAway || member.status.isAway || !member.connection;
            all.chosen = std::min(all.chosen, member.status.chosen);
            all.wantsRematch = all.wantsRematch && member.status.wantsRematch;
        }
    }
    return all;
}

void Host::shareStatus() {
    if (own().wantsRematch && others().wantsRematch) {
        startNext();
        return;
    }
    for (Member& member : members_) {
        if (member.connection && game().number > 0) {
            if (std::exchange(member.toldOfGame, game().number) != game().number) {
                member.connection->send(gameFor(member));
            }
            member.connection->send(statusWithout(&member));
        }
    }
}

std::optional<int> Host::secondsToResume() const {
    std::optional<int> ticks;
    for (const Member& member : members_) {
        ticks = member.connection ? ticks : std::max(ticks.value_or(0), member.ticksLost);
    }
    return ticks && !end() ? std::optional((graceTicks - *ticks) / ticksPerSecond) : std::nullopt;
}

Duration Host::delay() const {
    Duration longest{};
    for (const Member& member : members_) {
        longest =
            std::max(longest, member.connection ? member.connection->roundTrip() : Duration());
    }
    return longest;
}

void Host::tick() {
    doorway_.tick();
    if (announcer_ && !isFull()) {
        const Category category = plan_(1).setup.category;
        announcer_->tick({{},
                          name_,
                          QString::fromStdString(category.game),
                          QString::fromStdString(category.mode),
                          port()});
    }
    for (Member& member : members_) {
        if (member.connection) {
            member.connection->tick();
        } else if (++member.ticksLost >= graceTicks) {
            finish(End::Lost);
        } else {
            emit changed();
        }
    }
}

void Host::hangUp(const Goodbye& goodbye) {
    doorway_.close();
    announcer_.reset();
    for (Member& member : members_) {
        if (const Connection::Pointer line = std::move(member.connection)) {
            line->send(goodbye);
        }
    }
}

} // namespace quartet::net
