#pragma once

#include "common/ui/game_module.h"
#include "games/sokoban/ui/campaign.h"

namespace quartet::sokoban {

class Module : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Module)

public:
    Module();

    QString name() const override { return tr("Sokoban"); }
    QString pitch() const override { return tr("Push every crate home. Think first."); }
    QColor accent() const override { return {0xE5A13A}; }
    QStringList instructions() const override;

    Choice describeMode(std::string_view mode) const override;
    QString explainDifficulty(Difficulty difficulty) const override;
    QString boardName(const Category& category) const override;

    QString progress(const Lobby& lobby) const override;
    QString scoreName() const override { return tr("Moves"); }
    QString effortName() const override { return tr("Pushes"); }
    QString effortText(const Category& category, int effort) const override;

    Setup setupFor(const Setup& wanted, const Lobby& lobby) const override;
    std::optional<Setup> nextLevel(const Setup& won) const override;

    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const Lobby& lobby) const override;
    std::unique_ptr<GameView> makeView(const Setup& setup, const Lobby* lobby) const override;
    std::unique_ptr<Preview> makePreview() const override;

private:
    Campaign campaign_;
};

} // namespace quartet::sokoban
