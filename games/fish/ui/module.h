#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::fish {

class Module : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Module)

public:
    Module();

    QString name() const override { return tr("Fish"); }
    QString pitch() const override { return tr("Gather fruit and hurry back to your baby."); }
    QColor accent() const override { return {0x2BB7D9}; }
    QList<HelpSection> help(const KeyMap& keys) const override;
    QList<KeyGroup> keyGroups() const override;

    Choice describeMode(std::string_view mode) const override;
    bool hasDifficulty(std::string_view mode) const override;
    QString explainDifficulty(Difficulty difficulty) const override;
    QString effortText(const Category& category, int effort) const override;

    Category firstOffer() const override;
    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Setup& setup,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;
};

} // namespace quartet::fish
