#include "games/duel/arena/botzone_log.h"

#include "common/storage/sqlite_names.h"
#include "common/storage/whole_file.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/arena/map_file.h"
#include "games/duel/arena/user_file.h"
#include "games/duel/rules/rules.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace quartet::duel::botzone {
namespace {

constexpr qint64 largestFileMebibytes = 16;

QString keyOf(Side side) {
    return QString::number(seatOf(side));
}

QString compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// A string as it is, and anything else as JSON.
QString textOf(const QJsonValue& value) {
    return value.isObject() || value.isArray()
               ? QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact)
               : value.toVariant().toString();
}

/// The first request has the map that was played on; `initdata` may be only what was asked for.
Map mapOf(const QJsonObject& json, const QJsonArray& log) {
    const QJsonObject request = log.at(0)["output"]["content"]["0"].toObject();
    return mapFromJson(request.contains("obstacle") ? request : json);
}

Participant playerOf(const QJsonObject& json, Side side) {
    const QString name = json["players"][seatOf(side)]["name"].toString().simplified();
    return {Participant::Kind::OutsideBot,
            (name.isEmpty() ? "Botzone " + keyOf(side) : name.left(Participant::longestName))
                .toStdString()};
}

Move moveOf(const QJsonObject& entry) {
    const QString verdict = entry["verdict"].toString("OK");
    if (verdict != "OK") {
        return QMap<QString, Fault>{{"TLE", Fault::TooSlow},
                                    {"MLE", Fault::OutOfMemory},
                                    {"OLE", Fault::Flooded},
                                    {"NJ", Fault::BadReply}}
            .value(verdict, Fault::Crashed);
    }
    try {
        return readReply(compact({{"response", entry["response"]}}).toUtf8()).move;
    } catch (const InvalidData&) {
        return Fault::BadReply;
    }
}

/// `before` is the same bot's entry for the turn before, whose `data` it was handed back.
TurnNotes notesOf(const QJsonObject& entry, const QJsonObject& before) {
    TurnNotes notes{.debug = textOf(entry["debug"]), .reply = entry["raw"].toString()};
    if (const double time = entry["time"].toDouble(-1); time >= 0 && time < 1e9) {
        notes.time = std::chrono::milliseconds(qRound(time));
    }
    const QJsonObject response = entry["response"].toObject();
    if (notes.reply.isEmpty() && entry.contains("response")) {
        notes.reply = compact({{"response", entry["response"]}});
    }
    if (response.size() > 1) {
        notes.response = compact(response);
    }
    if (before.contains("data")) {
        notes.extras = compact({{"data", before["data"]}});
    }
    return notes;
}

void checkEnding(const Game& game, const QJsonObject& scores) {
    const double lead = scores["0"].toDouble() - scores["1"].toDouble();
    std::optional<Side> winner;
    if (lead != 0) {
        winner = lead > 0 ? Side::Blue : Side::Red;
    }
    if (!game.result().isOver() || game.winner() != winner) {
        throw InvalidData(Phrase("Duel", "the moves in the log do not lead to its result"));
    }
}

} // namespace

bool looksLikeLog(const QString& path) {
    constexpr qint64 sampleSize = 1 << 16;
    static const QRegularExpression key(R"re("(initdata|log)"\s*:)re");
    QFile file(path);
    if (!QFileInfo(path).isFile() || belongsToSqlite(QFileInfo(path)) ||
        !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QString start = textIn(file.read(sampleSize));
    return start.trimmed().startsWith('{') && start.contains(key);
}

PlayedMatch readLog(const QByteArray& bytes) {
    const QJsonObject json = jsonObjectIn(textIn(bytes));
    const QJsonArray log = json["log"].toArray();
    if (log.isEmpty()) {
        throw InvalidData(Phrase("Duel", "not a Botzone match log: its 'log' is missing or empty"));
    }
    Setup setup =
        matchSetup(RuleSet::Arena, 0, {playerOf(json, Side::Blue), playerOf(json, Side::Red)});
    setup.layout = layoutOf(mapOf(json, log));
    Game game = newGame(setup);
    std::vector<Track> tracks(bothSides.size());
    Transcript transcript;
    QJsonObject before;
    for (const auto& value : log) {
        const QJsonObject entry = value.toObject();
        if (entry.contains("output")) {
            if (entry["output"]["command"] == "finish") {
                checkEnding(game, entry["output"]["content"].toObject());
            }
            continue;
        }
        const int turn = game.turns() + 1;
        if (game.result().isOver()) {
            throw InvalidData(Phrase("Duel", "the log goes on, but its match ended on turn %1"),
                              game.turns());
        }
        BySide<Move> moves;
        for (const Side side : bothSides) {
            const QJsonObject own = entry[keyOf(side)].toObject();
            if (own.isEmpty()) {
                throw InvalidData(Phrase("Duel", "the log has no answer of player %1 on turn %2"),
                                  seatOf(side), turn);
            }
            moves[side] = moveOf(own);
            tracks.at(static_cast<std::size_t>(side)).append(actionFor(moves[side]));
            transcript.record(side, turn, notesOf(own, before.value(keyOf(side)).toObject()));
        }
        game.step(moves);
        before = entry;
    }
    Replay replay{setup, tracks, {game.resultOf(0), game.resultOf(1)}, game.checksum()};
    return {std::move(game), std::move(replay), std::move(transcript)};
}

PlayedMatch readLogFile(const QString& path) {
    return readLog(readWholeFile(path, largestFileMebibytes));
}

} // namespace quartet::duel::botzone
