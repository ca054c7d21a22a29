#pragma once

#include "common/platform/task.h"
#include "common/ui/play/transcript_provider.h"
#include "games/duel/arena/past_turn.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace quartet::duel {

class NotesView;

/// Beside a replay: what one side's bot said about the position on the board, its request, and what
/// any registered bot and the expert would answer.
class TurnPanel : public ReplayPanel {
    Q_OBJECT

public:
    /// The replay has been verified, and has at least one turn.
    TurnPanel(const Replay& replay, Transcript transcript, Store& store,
              std::function<void()> pause);

    void setPosition(int steps) override;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// What came of asking a bot.
    struct Opinions {
        Entrant bot;
        /// Why it could not be asked.
        std::optional<QString> refusal{};
        Answer answer{};
        Direction expert = Direction::Up;
    };

    void arrange();
    Side side() const;
    Side mostTellingSide() const;
    PastTurn pastTurn() const { return {match_, transcript_, turn_, side()}; }
    void copyRequest();
    void ask();
    void forgetOpinions();
    void showTurn();
    void showOpinions(const Opinions& opinions);
    void showPlayed();

    Store& store_;
    Setup setup_;
    Game match_;
    Transcript transcript_;
    std::function<void()> pause_;
    /// The one that is chosen from the position on the board or, at the end, the last.
    int turn_ = 1;
    QList<OutsideBot> bots_;
    std::optional<Opinions> opinions_;
    bool isCopied_ = false;

    QLabel* heading_;
    QComboBox* side_;
    NotesView* notes_;
    QPushButton* copy_;
    QComboBox* bot_;
    QPushButton* ask_;
    Task asking_;
};

} // namespace quartet::duel
