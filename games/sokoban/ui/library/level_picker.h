#pragma once

#include "common/ui/play/game_module.h"
#include "games/sokoban/levels/campaign.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace quartet::sokoban {

class LevelBoard;
class Series;

/// Sokoban's part of the set-up dialog: the campaign's levels, or how Endless or Daily stands.
class LevelPicker : public SetupChooser {
    Q_OBJECT

public:
    LevelPicker(const GameModule& game, const Campaign& campaign, Series& series,
                const Category& lastChoice, AppServices services);

    void fillIn(Setup& setup) const override;
    void setMode(const std::string& mode) override;
    void setDifficulty(Difficulty difficulty) override;

signals:
    void libraryRequested();

private:
    /// What is offered in one difficulty, or in the expert world.
    struct Page {
        LevelBoard* levels = nullptr;
        QString tally;
        /// The Endless level that was left unfinished, and the choice between it and a new one.
        std::optional<Replay> unfinished;
        TileGroup* endless = nullptr;
    };

    QLayout* makeFoot();
    static TileGroup* makeEndlessChoice(const std::optional<Replay>& unfinished);
    QWidget* makeDailyNote(const GameModule& game) const;
    QComboBox* makeDayChoice(const GameModule& game) const;
    const Page& page() const;
    void showChoice();

    Series& series_;
    AppServices services_;
    Progress progress_;
    std::string mode_;
    Difficulty difficulty_;
    std::array<Page, allDifficulties.size()> pages_;
    Page expertPage_;
    QLabel* tally_;
    QPushButton* expert_;
    QWidget* daily_;
    /// The levels of other days that were left half done, and the choice between them and today's.
    QList<Replay> earlierDays_;
    QComboBox* day_ = nullptr;
};

} // namespace quartet::sokoban
