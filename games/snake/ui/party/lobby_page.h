#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/full_page.h"
#include "games/snake/ui/party/controls.h"

class QPushButton;

namespace quartet::snake {

class SeatCard;

/// Where a party gathers. Bots hold the seats until people press their own keys or buttons.
class LobbyPage : public FullPage, public JoinListener {
    Q_OBJECT

public:
    /// The set-up's participants are the last party's, which this one starts from.
    LobbyPage(const GameModule& game, Setup setup, AppServices services);

    bool join(InputDevice control) override;
    void leave(InputDevice control) override;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Seat {
        Participant taker;
        std::optional<InputDevice> control{};
        /// Who sat here last time, and so is likely to again.
        Participant regular{};

        bool hasPerson() const { return control.has_value(); }
    };

    QWidget* makeKeyGuide();
    bool hasPeople() const;
    bool has(InputDevice control) const;
    Participant newcomerFor(const Seat& seat) const;
    void choose(qsizetype index, const std::optional<Participant>& taker);
    void showSeats();
    void start();

    const GameModule& game_;
    Setup setup_;
    AppServices services_;
    QList<Participant> people_;
    QList<Seat> seats_;

    QList<SeatCard*> cards_;
    QPushButton* start_;
};

} // namespace quartet::snake
