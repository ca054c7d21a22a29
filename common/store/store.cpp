#include "common/store/store.h"

#include "common/store/matches.h"
#include "common/store/players.h"
#include "common/store/saved_games.h"
#include "common/store/schema.h"
#include "common/store/scores.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

#include <set>

namespace quartet {
namespace {

using Kind = StoreProblem::Kind;

savedGames::Key keyOf(qint64 profile, const GameRules& game, const Category& category) {
    return {profile, game.id, game.saveSlot(category)};
}

bool makeWritable(const DataFolder& folder) {
    const QFileInfo file(folder.databaseFile());
    return QDir().mkpath(folder.path) && QFileInfo(folder.path).isWritable() &&
           (!file.exists() || file.isWritable());
}

} // namespace

Store::Store(DataFolder folder) : folder_(std::move(folder)) {
    worker_.moveToThread(&thread_);
    thread_.start();
    QMetaObject::invokeMethod(&worker_, [this] { open(); });
}

Store::~Store() {
    QMetaObject::invokeMethod(&worker_, [this] {
        database_.reset();
        thread_.quit();
    });
    thread_.wait();
}

void Store::open() {
    const bool writable = makeWritable(folder_);
    if (writable) {
        openFile();
    } else {
        report({Kind::Unwritable});
        openStandIn(QFile::exists(folder_.databaseFile()));
    }
    if (!database_) {
        openStandIn(false);
    }
}

void Store::openFile() {
    try {
        auto database = std::make_unique<Database>(folder_.databaseFile());
        if (schema::versionOf(*database) > schema::currentVersion()) {
            report({Kind::NewerVersion});
            return;
        }
        database->run("PRAGMA journal_mode = WAL");
        // With WAL, a power cut can then cost the last writes but cannot damage the file.
        database->run("PRAGMA synchronous = NORMAL");
        database->run("PRAGMA foreign_keys = ON");
        schema::migrate(*database);
        database_ = std::move(database);
    } catch (const DatabaseError& error) {
        report({Kind::Unreadable, error.what()});
    }
}

void Store::openStandIn(bool withCopy) {
    try {
        auto database = std::make_unique<Database>(":memory:");
        if (withCopy) {
            // "immutable" spares SQLite the lock files that it cannot make here.
            const QUrl file = QUrl::fromLocalFile(folder_.databaseFile());
            schema::copy(*database, file.toString(QUrl::FullyEncoded) + "?immutable=1");
        }
        database->run("PRAGMA foreign_keys = ON");
        schema::migrate(*database);
        database_ = std::move(database);
    } catch (const DatabaseError& error) {
        report({Kind::Unreadable, error.what()});
    }
}

void Store::report(const StoreProblem& problem) {
    if (!problem_) {
        problem_ = problem;
        emit problemArose();
    }
}

void Store::write(std::function<void(Database&)> work) {
    QMetaObject::invokeMethod(&worker_, [this, work = std::move(work)] {
        try {
            if (database_) {
                database_->transaction([&] { work(*database_); });
            }
        } catch (const std::runtime_error& error) {
            report({Kind::SaveFailed, error.what()});
        }
    });
}

template <typename Work>
auto Store::read(Work work, Kind failure) {
    std::invoke_result_t<Work, Database&> result{};
    const auto attempt = [&] {
        try {
            if (database_) {
                result = work(*database_);
            }
        } catch (const std::runtime_error& error) {
            report({failure, error.what()});
        }
    };
    QMetaObject::invokeMethod(&worker_, attempt, Qt::BlockingQueuedConnection);
    return result;
}

void Store::addScore(Database& database, qint64 profile, const Record& record) {
    lastScoreId_ = 0;
    const qint64 id = scores::add(database, profile, record, QDateTime::currentDateTime());
    if (!record.setup.contenders.empty()) {
        matches::add(database, id, record);
    }
    lastScoreId_ = id;
}

void Store::endGameIn(Database& database, const GameRules& game, const Record& record) {
    if (game.isScore(record.standing)) {
        addScore(database, profile_, record);
    }
    savedGames::remove(database, keyOf(profile_, game, record.setup.category));
}

void Store::setProfile(qint64 id) {
    QMetaObject::invokeMethod(&worker_, [this, id] { profile_ = id; });
}

void Store::adoptGuestGames(qint64 profile) {
    write([profile](Database& database) {
        for (const char* table : {"scores", "saved_games", "bookmarks"}) {
            database.run(QString("UPDATE %1 SET profile = ? WHERE profile = 0").arg(table),
                         {profile});
        }
    });
}

void Store::saveGame(const GameRules& game, Record record) {
    write([this, game, record = std::move(record)](Database& database) {
        savedGames::save(database, keyOf(profile_, game, record.setup.category), record);
    });
}

void Store::endGame(const GameRules& game, Record record) {
    write([this, game, record = std::move(record)](Database& database) {
        endGameIn(database, game, record);
    });
}

void Store::endSavedGame(const GameRules& game, const Category& category) {
    write([this, game, category](Database& database) {
        if (const auto record = savedGames::load(database, keyOf(profile_, game, category))) {
            endGameIn(database, game, *record);
        }
    });
}

std::optional<Record> Store::savedGame(const GameRules& game, const Category& category) {
    return read([&](Database& database) {
        return savedGames::load(database, keyOf(profile_, game, category));
    });
}

std::optional<Record> Store::latestSavedGame(const GameRules& game) {
    return read([&](Database& database) {
        const auto key = savedGames::latest(database, profile_, game.id);
        return key ? savedGames::load(database, *key) : std::nullopt;
    });
}

QList<Score> Store::topScores(const GameRules& game, const Category& category, int count) {
    return read(
        [&](Database& database) { return scores::top(database, category, game.genre, count); });
}

QList<Score> Store::ownScores(const GameRules& game, const Category& category) {
    return read(
        [&](Database& database) { return scores::own(database, category, game.genre, profile_); });
}

QList<Score> Store::bestScores(const GameRules& game) {
    return read([&](Database& database) { return scores::bests(database, game, profile_); });
}

QList<Score> Store::assistedBests(const GameRules& game) {
    return read(
        [&](Database& database) { return scores::assistedBests(database, game, profile_); });
}

QList<Score> Store::recordHolders(const GameRules& game) {
    QList<Score> bests =
        read([&](Database& database) { return scores::bests(database, game, std::nullopt); });
    if (game.seriesOf != nullptr) {
        std::set<std::string> listed;
        bests.removeIf([&](const Score& best) {
            const std::string series = game.seriesOf(best.category);
            return !series.empty() && !listed.insert(series).second;
        });
    }
    return bests;
}

QList<Score> Store::allScores(const std::optional<std::string>& game) {
    return read([&](Database& database) { return scores::all(database, game); });
}

std::optional<Record> Store::replayOf(qint64 scoreId) {
    return read([&](Database& database) { return scores::replayOf(database, scoreId); });
}

QList<Bookmark> Store::bookmarks(const Category& category) {
    return read([&](Database& database) { return bookmarks::all(database, profile_, category); });
}

void Store::saveBookmark(Category category, Bookmark bookmark) {
    write([this, category = std::move(category), bookmark = std::move(bookmark)](
              Database& database) { bookmarks::save(database, profile_, category, bookmark); });
}

void Store::removeBookmark(Category category, QString name) {
    write([this, category = std::move(category), name = std::move(name)](Database& database) {
        bookmarks::remove(database, profile_, category, name);
    });
}

QList<Player> Store::players() {
    return read(players::all);
}

std::optional<Player> Store::player(const Contender& contender) {
    return read([&](Database& database) { return players::find(database, contender); });
}

std::optional<qint64> Store::savePlayer(const Player& player) {
    const auto save = [&](Database& database) {
        std::optional<qint64> id;
        database.transaction([&] { id = players::save(database, player); });
        return id;
    };
    return read(save, Kind::SaveFailed);
}

void Store::removePlayer(qint64 id) {
    write([id](Database& database) { players::remove(database, id); });
}

void Store::addMatch(Record record) {
    write(
        [this, record = std::move(record)](Database& database) { addScore(database, 0, record); });
}

std::optional<Match> Store::lastMatch() {
    const QList<Match> found =
        read([&](Database& database) { return matches::find(database, {lastScoreId_}); });
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<qint64> Store::matchIds(const MatchFilter& filter) {
    return read([&](Database& database) { return matches::ids(database, filter); });
}

QList<Match> Store::matches(const QList<qint64>& ids) {
    return read([&](Database& database) { return matches::find(database, ids); });
}

QList<Contender> Store::matchContenders() {
    return read(matches::contenders);
}

void Store::removeMatches(QList<qint64> ids) {
    write([ids = std::move(ids)](Database& database) {
        for (const qint64 id : ids) {
            scores::remove(database, id);
        }
    });
}

std::optional<StoreProblem> Store::problem() {
    std::optional<StoreProblem> problem;
    QMetaObject::invokeMethod(&worker_, [&] { problem = problem_; }, Qt::BlockingQueuedConnection);
    return problem;
}

} // namespace quartet
