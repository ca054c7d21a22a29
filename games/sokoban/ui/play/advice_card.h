#pragma once

#include "common/ui/widgets/page_parts.h"

#include <QAction>

class QLabel;
class QProgressBar;

namespace quartet {
class BarButton;
}

namespace quartet::sokoban {

class View;

/// What Hint and Solve have to say, on a card at the foot of the board. While it shows, Esc and the
/// action key answer it, so the focus never has to leave the game.
class AdviceCard : public Panel {
    Q_OBJECT

public:
    struct Content {
        QString headline;
        QString detail{};
        std::optional<int> percent{};
        /// The two buttons. The second is left out if it has no text.
        QString dismissal{};
        QString offer{};
    };

    explicit AdviceCard(View& board);

    void display(const Content& content);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void dismissed();
    void accepted();

private:
    void place();

    QAction dismiss_;
    QAction accept_;
    QLabel* headline_;
    QLabel* detail_;
    QProgressBar* progress_;
    BarButton* acceptButton_;
};

} // namespace quartet::sokoban
