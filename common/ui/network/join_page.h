#pragma once

#include "common/ui/network/network_page.h"

class QLineEdit;
class QPushButton;

namespace quartet {

namespace net {
class GameFinder;
class Guest;
} // namespace net

/// Lists the games on the local network for as long as it is open, and asks one for a seat.
class JoinPage : public NetworkPage {
    Q_OBJECT

public:
    JoinPage(const GameModule& game, AppServices services);

private:
    void join(const QString& address);
    void showGames();
    void showStatus();

    net::GameFinder* finder_;
    /// Null unless it is waiting for a host's answer.
    std::shared_ptr<net::Guest> guest_;
    /// What came of the last try.
    QString problem_;
    QLineEdit* address_;
    QPushButton* join_;
};

} // namespace quartet
