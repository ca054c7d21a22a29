#include "common/storage/saves.h"

#include "common/storage/results.h"
#include "common/storage/save_rows.h"

#include <QUuid>

namespace quartet {
namespace {

using saveRows::Key;
using saveRows::Save;

/// What a write that still waits will leave in a slot.
struct Change {
    Key key;
    std::shared_ptr<const Save> save = std::make_shared<Save>();
};

/// Which states of a slot a claim may replace.
struct Right {
    QString writer;
    QString foundStamp;

    bool covers(Database& database, const Key& key) const {
        const std::optional<QString> stamp = saveRows::stampIn(database, key);
        return !stamp || *stamp == foundStamp || stamp->startsWith(writer);
    }
};

Key keyOf(qint64 profile, const GameRules& game, const Category& category) {
    return {profile, game.id, game.modeOf(category).slotOf(category)};
}

void attach(const QList<Attachment>& attachments, Database& database, qint64 row) {
    for (const Attachment& attachment : attachments) {
        attachment(database, row);
    }
}

QString newId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

Save contentOf(Store& store, const Key& key, const QList<Change>& changes) {
    const auto change = std::ranges::find(changes.rbegin(), changes.rend(), key, &Change::key);
    if (change != changes.rend()) {
        return *change->save;
    }
    return store.read([&](Database& database) {
        return saveRows::load(database, key, store.schema().upgradeReplay);
    });
}

/// The latest first.
QList<Replay> savesIn(Store& store, const std::string& game, const std::optional<std::string>& mode,
                      qsizetype most) {
    const QList<Change> changes = store.unwritten<Change>();
    const qint64 profile = store.profile();
    // Each change can have emptied one slot.
    QList<Key> keys = store.read([&](Database& database) {
        return saveRows::keys(database, profile, game, mode, most + changes.size());
    });
    for (const auto& [key, save] : changes) {
        if (save->replay && key.profile == profile && key.game == game &&
            (!mode || mode == save->replay->setup.category.mode)) {
            keys.removeAll(key);
            keys.prepend(key);
        }
    }
    QList<Replay> replays;
    for (auto key = keys.begin(); key != keys.end() && replays.size() < most; ++key) {
        if (Save save = contentOf(store, *key, changes); save.replay) {
            replays << std::move(*save.replay);
        }
    }
    return replays;
}

} // namespace

std::optional<Replay> Saves::find(const Category& category) {
    return contentOf(store_, keyOf(store_.profile(), game_, category), store_.unwritten<Change>())
        .replay;
}

std::optional<Replay> Saves::latest() {
    const QList<Replay> one = recent(1);
    return one.isEmpty() ? std::nullopt : std::optional(one.first());
}

QList<Replay> Saves::recent(int most) {
    return savesIn(store_, game_.id, std::nullopt, most);
}

QList<Replay> Saves::inMode(const std::string& mode) {
    return savesIn(store_, game_.id, mode, std::numeric_limits<int>::max());
}

SaveClaim::SaveClaim(Store& store, GameRules game, Category category)
    : store_(&store), game_(std::move(game)), category_(std::move(category)),
      profile_(store.profile()), uid_(newId()), writer_(newId()) {
    look();
}

void SaveClaim::look() {
    const Key key = keyOf(profile_, game_, category_);
    Save save = contentOf(*store_, key, store_->unwritten<Change>());
    found_ = std::move(save.replay);
    foundUid_ = save.uid;
    // A save that cannot be read has a stamp all the same.
    foundStamp_ = found_ ? save.stamp : store_->read([&](Database& database) {
        return saveRows::stampIn(database, key).value_or(QString());
    });
}

void SaveClaim::insist() {
    look();
    found_.reset();
}

void SaveClaim::giveUpFound() {
    if (!found_) {
        return;
    }
    const Key key = keyOf(profile_, game_, category_);
    const auto work = [key, game = game_, replay = std::move(*found_), stamp = foundStamp_,
                       occasion = Occasion{profile_}](Database& database) {
        if (saveRows::stampIn(database, key) == stamp) {
            insertResult(database, game, replay, occasion);
            saveRows::remove(database, key);
        }
    };
    found_.reset();
    store_->write({.work = work, .note = Change{key}});
}

QFuture<bool> SaveClaim::save(Replay replay, QList<Attachment> attachments) {
    const Change change{keyOf(profile_, game_, category_),
                        std::make_shared<Save>(Save{std::move(replay), uid_,
                                                    writer_ + ' ' + QString::number(++saves_)})};
    const auto promise = std::make_shared<QPromise<bool>>();
    promise->start();
    const auto work = [change, promise, attachments = std::move(attachments),
                       right = Right{writer_, foundStamp_}](Database& database) {
        const auto& [saved, uid, stamp] = *change.save;
        const bool isAllowed = right.covers(database, change.key);
        if (isAllowed && saved) {
            attach(attachments, database, saveRows::put(database, change.key, *saved, uid, stamp));
        }
        promise->addResult(isAllowed);
        promise->finish();
    };
    store_->write({work, Write::Content::SavedGame, writer_, change});
    return promise->future();
}

void SaveClaim::finish(Replay replay, QList<Attachment> attachments) {
    const Key key = keyOf(profile_, game_, category_);
    const auto work = [key, game = game_, replay = std::move(replay),
                       attachments = std::move(attachments), right = Right{writer_, foundStamp_},
                       occasion = Occasion{profile_, uid_}](Database& database) {
        if (const std::optional<qint64> result = insertResult(database, game, replay, occasion)) {
            attach(attachments, database, *result);
        }
        if (right.covers(database, key)) {
            saveRows::remove(database, key);
        }
    };
    store_->write({work, Write::Content::Result, writer_, Change{key}});
}

} // namespace quartet
