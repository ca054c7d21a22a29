#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/page_parts.h"

class QComboBox;

namespace quartet::snake {

/// One seat in the lobby: its snake, who takes it, and with which keys.
class SeatCard : public Panel {
    Q_OBJECT

public:
    /// An empty choice is "Nobody".
    using Choices = QList<std::optional<Participant>>;

    SeatCard(const GameModule& game, int seat, Choices choices);

    void showSeat(const std::optional<Participant>& taker, const KeyHint& control);

signals:
    void chosen(const std::optional<quartet::Participant>& taker);

private:
    void paintPortrait(QPainter& painter, const QRect& rect);

    int seat_;
    Choices choices_;
    bool isTaken_ = false;
    KeyHint control_;
    Cached<int, QPixmap> portrait_;
    QComboBox* box_;
};

} // namespace quartet::snake
