#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::duel {

class Module : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Module)

public:
    Module();

    QString name() const override { return tr("Duel"); }
    QString pitch() const override { return tr("Two snakes. Trap a friend or a bot."); }
    /// The blue snake's colour, lightened until dark text on it is easy to read.
    QColor accent() const override { return {0x6F95F5}; }
    QList<HelpSection> help(const KeyMap& keys) const override;

    Choice describeMode(std::string_view mode) const override;
    bool hasDifficulty(std::string_view mode) const override;
    QString difficultyHeading() const override { return tr("Speed"); }
    QString difficultyName(Difficulty difficulty) const override;
    QString explainDifficulty(Difficulty difficulty) const override;
    QString boardName(const Category& category) const override;
    QList<QColor> seatColours() const override;

    QString progress(const AppServices& services) const override;
    QString scoreName() const override { return tr("Turns"); }
    QString effortText(const Category& category, int effort) const override;

    /// Without contenders, the player meets the built-in bot of the wanted difficulty.
    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Setup& setup,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;
    QList<PageEntry> pages() const override;
};

} // namespace quartet::duel
