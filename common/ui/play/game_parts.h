#pragma once

#include "common/core/player.h"
#include "common/ui/play/app_services.h"

#include <QColor>

class QWidget;

// What only some games have. A GameModule offers a part by deriving from its interface too.
namespace quartet {

/// Opens files other than replays.
class FileHandler {
public:
    virtual ~FileHandler() = default;

    /// Such as "*.sok".
    virtual QStringList filePatterns() const = 0;
    /// Whether it takes a text that starts like this, whatever its file is called. A folder's is
    /// empty. The games are asked in the order of their cards.
    virtual bool accepts(const QByteArray& start) const = 0;
    /// Both throw InvalidData.
    virtual void openPath(const QString& fileOrFolder, const AppServices& services) const = 0;
    virtual void openText(const QString& pasted, const AppServices& services) const = 0;
    /// May take all that were chosen together as one job, with dialogs of its own over the window.
    /// Returns false to be given them one at a time.
    virtual bool importAll(const QStringList& /*paths*/, QWidget& /*window*/,
                           const AppServices& /*services*/) const {
        return false;
    }
};

/// Has levels that follow one another.
class LevelProvider {
public:
    virtual ~LevelProvider() = default;

    /// Starts to make the wanted level in the background, if it has to be made. Returns how far
    /// that has got, in hundredths, or nothing once GameModule::setupFor() will not have to wait.
    virtual std::optional<int> prepare(const Setup& /*wanted*/,
                                       const AppServices& /*services*/) const {
        return std::nullopt;
    }
    /// The level to go on to after winning this one.
    virtual std::optional<Setup> nextLevel(const Setup& won, const AppServices& services) const = 0;
    /// May show a page of levels instead of the set-up dialog. Returns whether it has.
    virtual bool showLevels(const Setup& /*lastChoice*/, const AppServices& /*services*/) const {
        return false;
    }
};

/// Can say how a game was won and lost.
class ReviewProvider {
public:
    virtual ~ReviewProvider() = default;

    /// The replay must have been verified.
    virtual void review(const Replay& replay, const AppServices& services) const = 0;
};

/// Keeps unsaved work on disk, so that it outlives a program that is killed.
class WorkKeeper {
public:
    virtual ~WorkKeeper() = default;

    /// Asks, over the window, what to do with any work that an earlier run has left behind.
    virtual void offerLeftWork(QWidget& window, const AppServices& services) const = 0;
};

/// A page on the top bar. It is made when first chosen, and reads its data whenever it is shown.
struct PageEntry {
    /// In order, from the left. The profile's has no tab, but is in the profile menu.
    enum class Place { Home, Today, Results, Leaderboard, Tools, Profile };

    Place place = Place::Tools;
    std::function<QString()> title;
    std::function<QWidget*(const AppServices&)> make;
    /// The game that New game and Help mean on this page, if it belongs to one.
    const GameModule* owner = nullptr;
};

/// Has pages of its own on the top bar.
class PageProvider {
public:
    virtual ~PageProvider() = default;

    virtual QList<PageEntry> pages() const = 0;
};

/// Has bots that can take a seat.
class BotProvider {
public:
    virtual ~BotProvider() = default;

    /// A player for the set-up's participant in that seat, which thinks in the background.
    /// Throws InvalidData if there is no such bot.
    virtual std::shared_ptr<Player> makeBot(const Setup& setup, int seat,
                                            const AppServices& services) const = 0;
    /// In the player's language.
    virtual QString botName(const Participant& bot) const = 0;
    /// Those that the player has added.
    virtual QList<Participant> outsideBots(Store& /*store*/) const { return {}; }
};

} // namespace quartet
