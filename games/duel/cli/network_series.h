#pragma once

#include "common/cli/command.h"
#include "common/net/link.h"
#include "games/duel/cli/forfeit_notes.h"

#include <QEventLoop>

namespace quartet::duel {

class RecordingBot;

/// Lets a bot play the games of a link, and stores and prints each.
class NetworkSeries : public QObject {
public:
    /// The arguments outlive it. Without a number of games, it plays on until the other end leaves.
    NetworkSeries(net::Link& link, Entrant bot, std::optional<int> games,
                  const cli::Invocation& call, Store& store);
    ~NetworkSeries() override;
    Q_DISABLE_COPY_MOVE(NetworkSeries)

    ExitStatus run();

private:
    void start();
    void advance();
    void conclude();
    void leave();

    net::Link& link_;
    Entrant bot_;
    std::optional<int> games_;
    const cli::Invocation& call_;
    Store& store_;
    QEventLoop loop_;
    /// Empty between games.
    std::optional<Session> session_;
    std::shared_ptr<RecordingBot> player_;
    QList<QVariantList> rows_;
    ForfeitNotes forfeits_;
    int played_ = 0;
    /// What went wrong inside the event loop, which an exception must not pass through.
    std::exception_ptr failure_;
};

} // namespace quartet::duel
