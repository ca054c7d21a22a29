#include "games/duel/arena/match_store.h"

#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

QVariant storedBytes(Database& database, qint64 result) {
    return database.value("SELECT transcript FROM duel_transcripts WHERE result = ?", {result});
}

} // namespace

std::optional<qint64> storeMatch(Store& store, const PlayedMatch& match, Attachment also) {
    const auto id = std::make_shared<std::optional<qint64>>();
    const auto work = [id, replay = match.replay, transcript = match.transcript,
                       also = std::move(also), occasion = Occasion{}](Database& database) {
        const std::optional<qint64> result = insertResult(database, rules(), replay, occasion);
        if (result) {
            insertTranscript(database, *result, transcript);
            if (also) {
                also(database, *result);
            }
        }
        *id = result;
    };
    store.write({work, Write::Content::Result});
    return store.waiting().isEmpty() ? *id : std::nullopt;
}

void insertTranscript(Database& database, qint64 result, const Transcript& transcript,
                      qint64 room) {
    Transcript whole = Transcript::fromBytes(storedBytes(database, result).toByteArray());
    whole.merge(transcript);
    const QByteArray bytes = whole.toBytes();
    database.run("DELETE FROM duel_transcripts WHERE result = ?", {result});
    const qint64 start = database
                             .value("SELECT starts_at + length(transcript) FROM duel_transcripts "
                                    "ORDER BY starts_at DESC LIMIT 1")
                             .toLongLong();
    database.run("DELETE FROM duel_transcripts WHERE starts_at < ?", {start + bytes.size() - room});
    database.run("INSERT INTO duel_transcripts VALUES (?, ?, ?)", {result, start, bytes});
}

std::optional<Transcript> transcriptOf(Store& store, qint64 result) {
    const QVariant bytes =
        store.read([&](Database& database) { return storedBytes(database, result); });
    return bytes.isValid() ? std::optional(Transcript::fromBytes(bytes.toByteArray()))
                           : std::nullopt;
}

void saveTranscript(Database& database, qint64 save, Side side, std::uint64_t seed,
                    const Transcript& transcript) {
    database.run("REPLACE INTO duel_saved_transcripts VALUES (?, ?, ?, ?)",
                 {save, seatOf(side), QString::number(seed), transcript.toBytes()});
}

Transcript savedTranscript(Store& store, Side side, std::uint64_t seed) {
    const QVariant bytes = store.read([&](Database& database) {
        return database.value(
            "SELECT transcript FROM duel_saved_transcripts JOIN saves ON save = id "
            "WHERE (profile, seat, seed) = (?, ?, ?) ORDER BY save_order DESC",
            {store.profile(), seatOf(side), QString::number(seed)});
    });
    return Transcript::fromBytes(bytes.toByteArray());
}

QStringList transcriptTables() {
    // `starts_at` counts the bytes that were stored before, so that no sum is needed to make room.
    return {R"(CREATE TABLE duel_transcripts (
                   result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
                   starts_at INTEGER NOT NULL,
                   transcript BLOB NOT NULL))",
            "CREATE INDEX duel_transcripts_by_age ON duel_transcripts (starts_at)",
            R"(CREATE TABLE duel_saved_transcripts (
                   save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
                   seat INTEGER NOT NULL,
                   seed TEXT NOT NULL,
                   transcript BLOB NOT NULL,
                   PRIMARY KEY (save, seat)))"};
}

} // namespace quartet::duel
