#pragma once

#include "common/ui/play/app_services.h"

#include <QDialog>

namespace quartet {

class PageStack;
class PlayPage;
class SaveClaim;

/// Leads from the wish to play to a PlayPage: the set-up dialog, any saved game, and the seed.
class GameStarter : public QObject {
    Q_OBJECT

public:
    /// All three outlive it. The pages are closed before a game begins.
    GameStarter(const AppServices& services, PageStack& pages, QWidget& window);

    void askForSetup(const GameModule& game);
    void askForMode(const GameModule& game);
    void play(const GameModule& game, const Setup& wanted);
    void playOn(const GameModule& game, const Setup& setup, const std::vector<Track>& tracks);
    void playOverNetwork(const GameModule& game, const std::shared_ptr<net::Link>& link);
    void race(const Replay& ghost);
    void continueSaved(const GameModule& game, const Category& category);
    /// For a game whose slot another window has saved in.
    void askAboutOtherWindow(PlayPage& page);

signals:
    /// A game that is under way must be saved now, since the next may look into its slot.
    void aboutToStart();
    /// The receiver shows the page, and owns it.
    void started(quartet::PlayPage* page);
    /// The receiver opens it.
    void dialogDue(QDialog* dialog);
    void saveUnplayable(const QString& cause);
    /// Another window has finished the game that was to be continued.
    void saveGone();

private:
    /// With tracks or a ghost, the game keeps the seed of its set-up.
    struct Start {
        Setup setup;
        /// It starts where they lead.
        std::vector<Track> tracks{};
        std::optional<Replay> ghost{};
    };

    void begin(const GameModule& game, const Start& start);
    void resume(const GameModule& game, const Replay& saved, SaveClaim claim);
    void startFresh(const GameModule& game, Start start, SaveClaim claim);

    const AppServices& services_;
    PageStack& pages_;
    QWidget& window_;
};

} // namespace quartet
