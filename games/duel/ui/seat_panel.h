#pragma once

#include "common/ui/widgets/page_parts.h"
#include "games/duel/art/arena_art.h"

namespace quartet::duel {

/// The card beside the board that says who plays a side, with which keys, and how it stands.
class SeatPanel : public Panel {
    Q_OBJECT

public:
    struct Content {
        QString name;
        /// The side's name, where the status is busy with the turn.
        QString colour{};
        QString rating{};
        /// Sets of four labels, in the order up, left, down, right.
        QList<QStringList> keys{};
        QString status{};
        /// Picks the status out in the side's colour.
        bool isLit = false;
        bool isDead = false;

        bool operator==(const Content&) const = default;
    };

    SeatPanel(Side side, QWidget* parent);

    void setContent(const Content& content);

private:
    void paintPortrait(QPainter& painter, const QRect& rect);
    void paintKeys(QPainter& painter, const QRect& rect) const;
    void paintEvent(QPaintEvent* event) override;

    Side side_;
    Content content_;
    SerpentPainter serpent_;
    QWidget* portrait_;
    QLabel* colour_;
    QLabel* name_;
    QLabel* rating_;
    QWidget* keys_;
    QLabel* status_;
};

} // namespace quartet::duel
