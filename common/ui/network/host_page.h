#pragma once

#include "common/ui/network/network_page.h"

class QPushButton;

namespace quartet {

namespace net {
class Host;
}

/// Listens for as long as it is open, shows who asks to join, and starts the game with whoever is
/// admitted.
class HostPage : public NetworkPage {
    Q_OBJECT

public:
    /// The set-up has a participant for each seat.
    HostPage(const GameModule& game, const Setup& setup, AppServices services);

private:
    void listen(const Setup& setup);
    QString addressNote() const;
    void showApplicants();

    /// Null if it cannot listen.
    std::shared_ptr<net::Host> host_;
    QString problem_;
    QString board_;
    QPushButton* turnAway_;
    QPushButton* admit_;
};

} // namespace quartet
