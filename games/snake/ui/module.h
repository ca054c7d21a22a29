#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::snake {

class Module : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::Module)

public:
    Module();

    QString name() const override { return tr("Snake"); }
    QString pitch() const override { return tr("Eat, grow, and stay out of your own way."); }
    QColor accent() const override { return {0x4CC76A}; }
    QList<HelpSection> help(const KeyMap& keys) const override;
    QList<KeyGroup> keyGroups() const override;

    Choice describeMode(std::string_view mode) const override;
    std::string baseMode(const std::string& mode) const override;
    QString explainDifficulty(Difficulty difficulty) const override;
    QString boardName(const Category& category) const override;
    QString effortText(const Category& category, int effort) const override;

    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Setup& setup,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;
};

} // namespace quartet::snake
