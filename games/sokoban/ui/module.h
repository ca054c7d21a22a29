#pragma once

#include "common/ui/play/game_module.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/ui/daily_part.h"
#include "games/sokoban/ui/sokoban_context.h"

namespace quartet::sokoban {

class Module : public GameModule,
               public LevelProvider,
               public FileHandler,
               public WorkKeeper,
               public DailyPart {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Module)

public:
    Module();

    GameTerms terms() const override;
    Choice describeMode(std::string_view mode) const override;
    QString categoryName(const Category& category) const override;
    QString progress(const AppServices& services) const override;
    QList<HelpSection> help(const KeyMap& keys) const override;
    QList<KeyGroup> keyGroups() const override;

    Setup setupFor(const Setup& wanted, const AppServices& services) const override;
    std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                              const AppServices& services) const override;
    std::unique_ptr<GameView> makeView(const Session& session,
                                       const AppServices* services) const override;
    std::unique_ptr<Preview> makePreview() const override;

    std::optional<int> prepare(const Setup& wanted, const AppServices& services) const override;
    std::optional<Setup> nextLevel(const Setup& won, const AppServices& services) const override;
    bool showLevels(const Setup& lastChoice, const AppServices& services) const override;

    QStringList filePatterns() const override {
        return {"*.sok", "*.xsb", "*.txt", "*.slc", "*.gz", "*.zip"};
    }
    /// Its reader says best what is wrong with anything else.
    bool accepts(const QByteArray& /*start*/) const override { return true; }
    void openPath(const QString& fileOrFolder, const AppServices& services) const override;
    void openText(const QString& pasted, const AppServices& services) const override;
    bool importAll(const QStringList& paths, QWidget& window,
                   const AppServices& services) const override;

    void offerLeftWork(QWidget& window, const AppServices& services) const override;

private:
    SokobanContext contextFor(const AppServices& services) const;
    std::uint64_t endlessSeed(const Category& wanted, const AppServices& services) const;
    Setup setupWithLayout(const Setup& wanted, const AppServices& services) const;

    Campaign campaign_;
    mutable Series series_;
    /// Made when first needed, since only the services know the data folder.
    mutable std::optional<Collections> collections_;
};

} // namespace quartet::sokoban
