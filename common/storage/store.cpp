#include "common/storage/store.h"

#include "common/storage/matches.h"
#include "common/storage/players.h"
#include "common/storage/saved_games.h"
#include "common/storage/scores.h"
#include "common/storage/vault.h"

#include <set>

namespace quartet {
namespace {

savedGames::Key keyOf(qint64 profile, const GameRules& game, const Category& category) {
    return {profile, game.id, game.saveSlot(category)};
}

} // namespace

Store::Store(DataFolder folder) : folder_(std::move(folder)) {
    worker_.moveToThread(&thread_);
    thread_.start();
    QMetaObject::invokeMethod(&worker_, [this] {
        vault_ = std::make_unique<Vault>(folder_,
                                         [this](const StoreProblem& problem) { report(problem); });
    });
}

Store::~Store() {
    QMetaObject::invokeMethod(&worker_, [this] {
        vault_.reset();
        thread_.quit();
    });
    thread_.wait();
}

void Store::report(const StoreProblem& problem) {
    if (std::ranges::count(problems_, problem.kind, &StoreProblem::kind) == 0) {
        problems_ << problem;
        emit problemArose();
    }
}

void Store::write(std::function<void(Database&, const Occasion&)> work, QString subject) {
    QMetaObject::invokeMethod(&worker_, [this, work = std::move(work),
                                         subject = std::move(subject)]() mutable {
        const Occasion occasion{profile_, QDateTime::currentDateTime()};
        vault_->write(
            [occasion, work = std::move(work)](Database& database) { work(database, occasion); },
            subject.isEmpty() ? subject : QString::number(profile_) + ' ' + subject);
    });
}

template <typename Work>
auto Store::await(Work work) {
    std::invoke_result_t<Work> result{};
    QMetaObject::invokeMethod(&worker_, [&] { result = work(); }, Qt::BlockingQueuedConnection);
    return result;
}

template <typename Work>
auto Store::read(Work work) {
    return await([&] {
        std::invoke_result_t<Work, Database&> result{};
        vault_->read([&](Database& database) { result = work(database); });
        return result;
    });
}

qint64 Store::idIn(Database& database, qint64 scoreId) const {
    const bool hasMoved = fileIds_.contains(scoreId) && !scores::exists(database, scoreId);
    return hasMoved ? fileIds_.value(scoreId) : scoreId;
}

void Store::addScore(Database& database, const Occasion& occasion, const Replay& record) {
    const bool isRepeat = *occasion.standInId != 0;
    qint64& knownId = isRepeat ? fileIds_[*occasion.standInId] : lastScoreId_;
    knownId = 0;
    const qint64 id = scores::add(database, occasion.profile, record, occasion.time);
    if (!record.setup.participants.empty()) {
        matches::add(database, id, record);
    }
    knownId = id;
    if (database.isInMemory()) {
        *occasion.standInId = id;
    }
}

void Store::endGameIn(Database& database, const Occasion& occasion, const GameRules& game,
                      const Replay& record) {
    if (game.isScore(record.standing)) {
        addScore(database, occasion, record);
    }
    savedGames::remove(database, keyOf(occasion.profile, game, record.setup.category));
}

void Store::setProfile(qint64 id) {
    QMetaObject::invokeMethod(&worker_, [this, id] { profile_ = id; });
}

void Store::adoptGuestGames(qint64 profile) {
    write([profile](Database& database, const Occasion&) {
        players::adoptGuestGames(database, profile);
    });
}

void Store::saveGame(const GameRules& game, Replay record) {
    const QString slot =
        QString::fromStdString(game.id + ' ' + game.saveSlot(record.setup.category));
    write(
        [game, record = std::move(record)](Database& database, const Occasion& occasion) {
            savedGames::save(database, keyOf(occasion.profile, game, record.setup.category),
                             record);
        },
        slot);
}

void Store::endGame(const GameRules& game, Replay record) {
    write([this, game, record = std::move(record)](Database& database, const Occasion& occasion) {
        endGameIn(database, occasion, game, record);
    });
}

void Store::endSavedGame(const GameRules& game, const Category& category) {
    write([this, game, category](Database& database, const Occasion& occasion) {
        if (const auto record =
                savedGames::load(database, keyOf(occasion.profile, game, category))) {
            endGameIn(database, occasion, game, *record);
        }
    });
}

std::optional<Replay> Store::savedGame(const GameRules& game, const Category& category) {
    return read([&](Database& database) {
        return savedGames::load(database, keyOf(profile_, game, category));
    });
}

std::optional<Replay> Store::latestSavedGame(const GameRules& game) {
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

std::optional<Replay> Store::replayOf(qint64 scoreId) {
    return read(
        [&](Database& database) { return scores::replayOf(database, idIn(database, scoreId)); });
}

QList<Bookmark> Store::bookmarks(const Category& category) {
    return read([&](Database& database) { return bookmarks::all(database, profile_, category); });
}

void Store::saveBookmark(Category category, Bookmark bookmark) {
    write([category = std::move(category),
           bookmark = std::move(bookmark)](Database& database, const Occasion& occasion) {
        bookmarks::save(database, occasion.profile, category, bookmark);
    });
}

void Store::removeBookmark(Category category, QString name) {
    write([category = std::move(category), name = std::move(name)](Database& database,
                                                                   const Occasion& occasion) {
        bookmarks::remove(database, occasion.profile, category, name);
    });
}

QList<Player> Store::players() {
    return read(players::all);
}

std::optional<Player> Store::player(const Participant& participant) {
    return read([&](Database& database) { return players::find(database, participant); });
}

std::optional<qint64> Store::savePlayer(const Player& player) {
    struct Entry {
        Player player;
        std::optional<qint64> id{};
        /// Once the caller has the id, a write that is repeated must arrive at the same one.
        bool isPromised = false;
    };
    const auto entry = std::make_shared<Entry>(Entry{player});
    const auto save = [entry](Database& database) {
        if (!entry->isPromised) {
            entry->id = players::save(database, entry->player);
        } else if (entry->id) {
            Player promised = entry->player;
            promised.participant.id = *entry->id;
            while (!players::save(database, promised)) {
                promised.participant.name += '+'; // Another window has taken the name meanwhile.
            }
        }
    };
    return await([&] {
        entry->isPromised = vault_->write(save);
        return entry->isPromised ? entry->id : std::nullopt;
    });
}

void Store::removePlayer(qint64 id) {
    write([id](Database& database, const Occasion&) { players::remove(database, id); });
}

void Store::addMatch(Replay record) {
    write([this, record = std::move(record)](Database& database, const Occasion& occasion) {
        addScore(database, {0, occasion.time, occasion.standInId}, record);
    });
}

std::optional<Match> Store::lastMatch() {
    const QList<Match> found = read([&](Database& database) {
        return matches::find(database, {idIn(database, lastScoreId_)});
    });
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<qint64> Store::matchIds(const MatchFilter& filter) {
    return read([&](Database& database) { return matches::ids(database, filter); });
}

QList<Match> Store::matches(const QList<qint64>& ids) {
    return read([&](Database& database) {
        QHash<qint64, qint64> askedAs;
        for (const qint64 id : ids) {
            askedAs.insert(idIn(database, id), id);
        }
        QList<Match> found = matches::find(database, askedAs.keys());
        for (Match& match : found) {
            match.score.id = askedAs.value(match.score.id);
        }
        return found;
    });
}

QList<Participant> Store::matchParticipants() {
    return read(matches::participants);
}

void Store::removeMatches(QList<qint64> ids) {
    write([this, ids = std::move(ids)](Database& database, const Occasion&) {
        for (const qint64 id : ids) {
            scores::remove(database, idIn(database, id));
        }
    });
}

bool Store::flush() {
    return await([this] { return vault_->catchUp(); });
}

std::optional<StoreProblem> Store::problem() {
    return await(
        [this] { return problems_.isEmpty() ? std::nullopt : std::optional(problems_.last()); });
}

} // namespace quartet
