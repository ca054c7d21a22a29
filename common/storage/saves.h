#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/attachment.h"
#include "common/storage/store.h"

namespace quartet {

/// One game's unfinished sessions, for the store's profile. Each lies in the slot that its mode
/// names, and can be read back at once, even while the file cannot be written.
class Saves {
public:
    Saves(Store& store, GameRules game) : store_(store), game_(std::move(game)) {}

    std::optional<Replay> find(const Category& category);
    /// The one that was saved last.
    std::optional<Replay> latest();
    /// The latest first.
    QList<Replay> recent(int most);
    /// Those of one mode, the latest first.
    QList<Replay> inMode(const std::string& mode);

private:
    Store& store_;
    GameRules game_;
};

/// One session's hold on the slot of its category. It writes only over what it found there and what
/// it has written itself, so nothing that another window saves is replaced unseen.
class SaveClaim {
public:
    /// Reads what the slot holds. Throws InvalidData for an unknown mode.
    SaveClaim(Store& store, GameRules game, Category category);

    const std::optional<Replay>& found() const { return found_; }
    /// The session carries that game on, and is no new one.
    void continueFound() { uid_ = foundUid_; }
    /// Makes room for a new game. The one that was found enters the results if it is worth keeping.
    void giveUpFound();
    /// Lets the next save replace whatever the slot holds by now.
    void insist();

    /// If the replay continues what the slot holds, only its new actions are written. The future
    /// gets false, and nothing is written, if another window has saved there meanwhile.
    QFuture<bool> save(Replay replay, QList<Attachment> attachments = {});
    /// Empties the slot and, in the same transaction, enters the replay among the results if it is
    /// worth keeping. A game that two windows finish is rated once.
    void finish(Replay replay, QList<Attachment> attachments = {});

private:
    void look();

    Store* store_;
    GameRules game_;
    Category category_;
    qint64 profile_;
    /// Names the game, in whichever window it is played.
    QString uid_;
    /// Starts the stamp of each of this claim's saves.
    QString writer_;
    int saves_ = 0;

    std::optional<Replay> found_;
    QString foundUid_;
    QString foundStamp_;
};

} // namespace quartet
