#include "common/net/doorway.h"

#include <QNetworkProxy>

namespace quartet::net {

Doorway::Doorway(const Address& address, Clock clock) : clock_(std::move(clock)) {
    QHostAddress numeric(address.host == "localhost" ? "127.0.0.1" : address.host);
    const bool isAny = address.host.isEmpty() || numeric == QHostAddress::AnyIPv4 ||
                       numeric == QHostAddress::AnyIPv6;
    if (isAny) {
        numeric = isConfined() ? QHostAddress::LocalHost : QHostAddress::Any;
    } else if (numeric.isNull()) {
        throw InvalidData(tr("“%1” is no numeric address").arg(address.host).toStdString());
    } else if (isConfined() && !numeric.isLoopback()) {
        throw InvalidData(tr("QUARTET_NETWORK=loopback allows only this computer").toStdString());
    }
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(numeric, address.port)) {
        throw InvalidData(server_.errorString().toStdString());
    }
    // Queued, so that a flood is taken a few at a time, between the game's own events.
    connect(&server_, &QTcpServer::newConnection, this, &Doorway::accept, Qt::QueuedConnection);
}

void Doorway::accept() {
    QTcpSocket* socket = server_.nextPendingConnection();
    if (socket == nullptr) {
        return;
    }
    Connection::Pointer connection(new Connection(socket, clock_));
    const int id = lastId_ = lastId_ % std::numeric_limits<int>::max() + 1;
    connect(connection.get(), &Connection::received, this,
            [this, id](const Message& message) { hear(id, message); });
    connect(connection.get(), &Connection::closed, this, [this, id] { drop(id); });
    Connection* line = connection.get();
    strangers_.push_back({{id, {}, line->peer(), {}}, std::move(connection)});
    if (strangers_.size() > mostStrangers) {
        drop(mostCrowded(strangers_, &Visitor::address)->id());
    }
    line->readNow(); // A real guest has said hello already.
}

void Doorway::hear(int id, const Message& message) {
    const auto stranger = std::ranges::find(strangers_, id, &Visitor::id);
    const auto* hello = std::get_if<Hello>(&message);
    if (stranger == strangers_.end() || hello == nullptr) {
        drop(id);
        return;
    }
    stranger->applicant.name = hello->name;
    stranger->applicant.board = hello->board;
    applicants_.push_back(std::move(*stranger));
    strangers_.erase(stranger);
    emit greeted(id, *hello);
    if (applicants_.size() > mostApplicants) {
        drop(mostCrowded(applicants_, &Visitor::address)->id());
    }
}

QList<Applicant> Doorway::applicants() const {
    QList<Applicant> all;
    std::ranges::transform(applicants_, std::back_inserter(all), &Visitor::applicant);
    return all;
}

Connection::Pointer Doorway::take(int applicant) {
    Connection::Pointer connection =
        std::move(std::ranges::find(applicants_, applicant, &Visitor::id)->connection);
    connection->disconnect(this);
    drop(applicant);
    return connection;
}

void Doorway::refuse(int applicant, Refusal::Reason reason) {
    if (std::ranges::count(applicants_, applicant, &Visitor::id) > 0) {
        take(applicant)->send(Refusal{reason});
    }
}

void Doorway::drop(int id) {
    const auto isIt = [id](const Visitor& visitor) { return visitor.id() == id; };
    std::erase_if(strangers_, isIt);
    if (std::erase_if(applicants_, isIt) > 0) {
        emit applicantLeft();
    }
}

void Doorway::tick() {
    // Pings are no hello.
    std::erase_if(strangers_,
                  [](Visitor& stranger) { return ++stranger.ticks > Connection::silentTicks; });
    QList<Connection*> lines;
    for (const Visitor& visitor : applicants_) {
        lines << visitor.connection.get();
    }
    for (Connection* line : std::as_const(lines)) {
        line->tick(); // Which may drop it.
    }
}

void Doorway::close() {
    server_.close();
    strangers_.clear();
    for (const Visitor& visitor : std::exchange(applicants_, {})) {
        visitor.connection->send(Goodbye{});
    }
}

} // namespace quartet::net
