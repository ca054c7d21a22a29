#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::trio {

/// Whoever is signed in plays against two bots.
class Module : public GameModule, public BotProvider {
public:
    Module();

    GameTerms terms() const override { return {.name = "Trio", .pitch = "Paint the most tiles."}; }
    Choice describeMode(std::string_view mode) const override;
    QList<HelpSection> help(const KeyMap& /*keys*/) const override { return {}; }

    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Session& session,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;

    std::shared_ptr<Player> makeBot(const Setup& setup, int seat,
                                    const AppServices& services) const override;
    QString botName(const Participant& bot) const override;
};

} // namespace quartet::trio
