#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/play/transcript_provider.h"
#include "games/duel/ui/daily_part.h"

namespace quartet::duel {

class Module : public GameModule,
               public BotProvider,
               public PageProvider,
               public LevelProvider,
               public ReviewProvider,
               public TranscriptProvider,
               public DailyPart {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Module)

public:
    Module();

    GameTerms terms() const override;
    Choice describeMode(std::string_view mode) const override;
    QString categoryName(const Category& category) const override;
    QString progress(const AppServices& services) const override;
    QList<HelpSection> help(const KeyMap& keys) const override;
    QList<KeyGroup> keyGroups() const override;

    /// Without participants, the player meets the built-in bot of the wanted difficulty.
    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Session& session,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;

    std::shared_ptr<Player> makeBot(const Setup& setup, int seat,
                                    const AppServices& services) const override;
    QString botName(const Participant& bot) const override;
    QList<Participant> outsideBots(Store& store) const override;

    QList<PageEntry> pages() const override;

    /// The ladder's next opponent.
    std::optional<Setup> nextLevel(const Setup& won, const AppServices& services) const override;
    void review(const Replay& replay, const AppServices& services) const override;

    QByteArray transcriptOf(Store& store, qint64 result) const override;
    /// Botzone's.
    std::optional<Recording> readLog(const QString& path) const override;
    std::unique_ptr<ReplayPanel> makePanel(const Recording& recording, Store& store,
                                           std::function<void()> pause) const override;
};

} // namespace quartet::duel
