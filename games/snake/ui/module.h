#pragma once

#include "common/ui/play/game_module.h"
#include "games/snake/levels/level_collection.h"
#include "games/snake/ui/daily_part.h"

namespace quartet::snake {

class Module : public GameModule,
               public LevelProvider,
               public FileHandler,
               public BotProvider,
               public DailyPart {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::Module)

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

    QStringList filePatterns() const override { return {"*.snake"}; }
    bool accepts(const QByteArray& start) const override {
        return LevelCollection::recognises(start);
    }
    void openPath(const QString& fileOrFolder, const AppServices& services) const override;
    void openText(const QString& pasted, const AppServices& services) const override;

    std::shared_ptr<Player> makeBot(const Setup& setup, int seat,
                                    const AppServices& services) const override;
    QString botName(const Participant& bot) const override;

private:
    const LevelCollection& campaign() const;
    Setup levelFor(const Setup& wanted, const AppServices& services) const;
    void present(const QString& id, const AppServices& services) const;

    /// Read when first needed, to keep the start quick.
    mutable std::optional<LevelCollection> campaign_;
};

} // namespace quartet::snake
