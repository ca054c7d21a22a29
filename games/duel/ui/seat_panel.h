#pragma once

#include "common/ui/graphics/overlays.h"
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
        /// Each is the D-pad, or four caps in the order up, left, down, right.
        QList<KeyHint> keys{};
        QString status{};
        /// Picks the status out in the side's colour.
        bool isLit = false;
        bool isDead = false;

        bool operator==(const Content&) const = default;
    };

    SeatPanel(Side side, QWidget* parent);

    /// Returns whether it has changed.
    bool setContent(const Content& content);
    void setFace(const QIcon& face);

private:
    void paintPortrait(QPainter& painter, const QRect& rect);
    void paintKeys(QPainter& painter, const QRect& rect) const;
    void paintEvent(QPaintEvent* event) override;

    Side side_;
    Content content_;
    SerpentPainter serpent_;
    QIcon faceIcon_;
    QWidget* portrait_;
    QWidget* face_;
    QLabel* colour_;
    QLabel* name_;
    QLabel* rating_;
    QWidget* keys_;
    QLabel* status_;
};

} // namespace quartet::duel
