#include "common/storage/replay_format.h"

#include "common/core/parse_number.h"
#include "common/storage/sqlite_names.h"
#include "common/storage/whole_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace quartet {
namespace {

constexpr const char* formatName = "quartet-replay";
constexpr int formatVersion = 2;
constexpr qint64 largestFileMebibytes = 64;
constexpr int mostValues = 10'000;

template <typename Value>
Value required(const std::optional<Value>& value, const char* field) {
    if (!value) {
        rejectField(field);
    }
    return *value;
}

std::string textField(const QJsonObject& json, const char* field) {
    const QJsonValue value = json.value(field);
    return required(value.isString() ? std::optional(value.toString()) : std::nullopt, field)
        .toStdString();
}

int countField(const QJsonObject& json, const char* field) {
    const int count = json.value(field).toInt(-1);
    return required(count >= 0 ? std::optional(count) : std::nullopt, field);
}

/// 64-bit numbers travel as text, since many JSON readers would round them.
std::uint64_t wideField(const QJsonObject& json, const char* field, int base) {
    return required(parseNumber<std::uint64_t>(textField(json, field), base), field);
}

std::string optionalText(const QJsonObject& json, const char* field) {
    return json.value(field).toString().toStdString();
}

QJsonObject seatToJson(const Replay& replay, std::size_t seat) {
    const Result& result = replay.results.at(seat);
    QJsonObject json{{"actions", QString::fromStdString(replay.tracks.at(seat).toText())},
                     {"result", QString::fromUtf8(outcomeId(result.outcome))},
                     {"score", result.score},
                     {"effort", result.effort}};
    if (result.assisted) {
        json.insert("assisted", true);
    }
    if (!replay.setup.participants.empty()) {
        const Participant& participant = replay.setup.participants.at(seat);
        json.insert("player", QJsonObject{{"kind", QString::fromUtf8(kindId(participant.kind))},
                                          {"name", QString::fromStdString(participant.name)},
                                          {"id", static_cast<qint64>(participant.id)}});
    }
    return json;
}

void readSeats(const QJsonArray& seats, Replay& replay) {
    if (seats.isEmpty()) {
        rejectField("seats");
    }
    const bool areNamed = seats.first().toObject().contains("player");
    for (const auto& entry : seats) {
        const QJsonObject seat = entry.toObject();
        replay.tracks.push_back(Track::fromText(textField(seat, "actions")));
        replay.results.push_back({required(outcomeFromId(textField(seat, "result")), "result"),
                                  countField(seat, "score"), countField(seat, "effort"),
                                  seat.value("assisted").toBool()});
        if (areNamed) {
            const QJsonObject player = seat.value("player").toObject();
            replay.setup.participants.push_back(
                {required(kindFromId(textField(player, "kind")), "kind"), textField(player, "name"),
                 player.value("id").toInteger()});
        }
    }
}

QString decoded(const QByteArray& bytes) {
    QStringDecoder decode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return decode(bytes);
}

/// A parsed value takes up to forty times the memory of its text, so they are counted first.
void checkValueCount(const QByteArray& json) {
    int values = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char byte : json) {
        if (isInString) {
            isInString = isEscaped || byte != '"';
            isEscaped = !isEscaped && byte == '\\';
        } else if (byte == '"') {
            isInString = true;
        } else if ((byte == ',' || byte == '[' || byte == '{') && ++values > mostValues) {
            throw InvalidData(
                Phrase("Replay",
                       "not a Quartet replay: it has more than the limit of %1 JSON values"),
                mostValues);
        }
    }
}

QJsonObject parseObject(const QByteArray& bytes) {
    const QByteArray json = decoded(bytes).toUtf8();
    if (QByteArrayView(json).trimmed().isEmpty()) {
        throw InvalidData(Phrase("Replay", "not a Quartet replay: it is empty"));
    }
    checkValueCount(json);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InvalidData(Phrase("Replay", "not a Quartet replay: %1 at byte %2"),
                          error.errorString().toStdString(), error.offset);
    }
    return document.object();
}

} // namespace

void rejectField(std::string_view field) {
    throw InvalidData(Phrase("Replay", "the field '%1' is missing or invalid"), field);
}

QJsonObject toJson(const Options& options) {
    QJsonObject json;
    for (const auto& [id, value] : options) {
        json.insert(QString::fromStdString(id), QString::fromStdString(value));
    }
    return json;
}

Options optionsFrom(const QJsonObject& json) {
    Options options;
    for (const QString& key : json.keys()) {
        const std::string id = key.toStdString();
        options[id] = textField(json, id.c_str());
    }
    return options;
}

QByteArray writeReplay(const Replay& replay) {
    const Setup& setup = replay.setup;
    const Category& category = setup.category;
    QJsonArray seats;
    for (std::size_t seat = 0; seat < replay.results.size(); ++seat) {
        seats << seatToJson(replay, seat);
    }
    QJsonObject json{
        {"format", formatName},
        {"version", formatVersion},
        {"game", QString::fromStdString(category.game)},
        {"mode", QString::fromStdString(category.mode)},
        {"options", toJson(category.options)},
        {"difficulty", QString::fromUtf8(difficultyId(category.difficulty))},
        {"board", QString::fromStdString(category.board)},
        {"rules", setup.rulesVersion},
        {"seed", QString::number(setup.seed)},
        {"layout", QString::fromStdString(setup.layout)},
        {"seats", seats},
        {"checksum", QString::number(replay.checksum, 16)},
    };
    for (const auto& [field, text] : {std::pair{"title", category.title},
                                      {"source", setup.source},
                                      {"solution", setup.solution}}) {
        if (!text.empty()) {
            json.insert(field, QString::fromStdString(text));
        }
    }
    return QJsonDocument(json).toJson();
}

Replay readReplay(const QByteArray& bytes, ReplayUpgrade upgrade) {
    QJsonObject json = parseObject(bytes);
    if (json.value("format") != formatName) {
        throw InvalidData(Phrase("Replay", "not a Quartet replay: its 'format' is not %1"),
                          formatName);
    }
    const int version = countField(json, "version");
    if (version > formatVersion) {
        throw InvalidData(Phrase("Replay", "the replay was written by a newer version of Quartet"));
    }
    if (version < formatVersion) {
        json = upgrade(std::move(json));
    }
    Replay replay{
        {.category = {textField(json, "game"), textField(json, "mode"),
                      required(difficultyFromId(textField(json, "difficulty")), "difficulty"),
                      textField(json, "board"), optionsFrom(json.value("options").toObject()),
                      optionalText(json, "title")},
         .rulesVersion = countField(json, "rules"),
         .seed = wideField(json, "seed", 10),
         .layout = textField(json, "layout"),
         .source = optionalText(json, "source"),
         .solution = optionalText(json, "solution")}};
    readSeats(json.value("seats").toArray(), replay);
    replay.checksum = wideField(json, "checksum", 16);
    return replay;
}

bool looksLikeReplay(const QString& path) {
    if (belongsToSqlite(QFileInfo(path))) {
        return false;
    }
    QFile file(path);
    return path.endsWith(replaySuffix) ||
           (file.open(QIODevice::ReadOnly) && decoded(file.read(256)).trimmed().startsWith('{'));
}

void writeReplayFile(const QString& path, const Replay& replay) {
    replaceFile(path, writeReplay(replay));
}

Replay readReplayFile(const QString& path, ReplayUpgrade upgrade) {
    return readReplay(readWholeFile(path, largestFileMebibytes), upgrade);
}

} // namespace quartet
