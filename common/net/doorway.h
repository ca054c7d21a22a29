#pragma once

#include "common/net/address.h"
#include "common/net/connection.h"

#include <QTcpServer>

namespace quartet::net {

/// Somebody who has asked to join.
struct Applicant {
    int id = 0;
    QString name;
    QHostAddress address;
    /// As in Hello.
    QString board;
};

/// A host's listening socket, with the connections that have no seat. However many come, there is
/// always room for one more: another is dropped for it, from the address that has the most.
class Doorway : public QObject {
    Q_OBJECT

public:
    /// Those that have not said hello yet, for which they have Connection::silentTicks.
    static constexpr int mostStrangers = 64;
    static constexpr int mostApplicants = 8;

    /// Throws InvalidData if it cannot listen there.
    Doorway(const Address& address, Clock clock);

    QHostAddress address() const { return server_.serverAddress(); }
    quint16 port() const { return server_.serverPort(); }
    /// The first to ask comes first.
    QList<Applicant> applicants() const;

    /// For one who is waiting.
    Connection::Pointer take(int applicant);
    void refuse(int applicant, Refusal::Reason reason);
    void tick();
    void close();

signals:
    void greeted(int applicant, const quartet::net::Hello& hello);
    void applicantLeft();

private:
    struct Visitor {
        Applicant applicant;
        Connection::Pointer connection;
        int ticks = 0;

        int id() const { return applicant.id; }
        QHostAddress address() const { return applicant.address; }
    };

    void accept();
    void hear(int id, const Message& message);
    void drop(int id);

    QTcpServer server_;
    Clock clock_;
    std::vector<Visitor> strangers_;
    std::vector<Visitor> applicants_;
    int lastId_ = 0;
};

} // namespace quartet::net
