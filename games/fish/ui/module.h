#pragma once

#include "common/ui/play/game_module.h"
#include "games/fish/ui/daily_part.h"

namespace quartet::fish {

class Module : public GameModule, public LevelProvider, public DailyPart {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Module)

public:
    Module();

    GameTerms terms() const override;
    Choice describeMode(std::string_view mode) const override;
    QString categoryName(const Category& category) const override;
    QString effortText(const Category& category, int effort) const override;
    QString progress(const AppServices& services) const override;
    QList<HelpSection> help(const KeyMap& keys) const override;
    QList<KeyGroup> keyGroups() const override;

    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Session& session,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;

    std::optional<Setup> nextLevel(const Setup& won, const AppServices& services) const override;
    bool showLevels(const Setup& lastChoice, const AppServices& services) const override;
};

} // namespace quartet::fish
