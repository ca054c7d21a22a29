#include "common/storage/replay_format.h"

#include "common/core/parse_number.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStringDecoder>

namespace quartet {
namespace {

constexpr const char* formatName = "quartet-replay";
constexpr int formatVersion = 1;
constexpr qint64 largestFileMebibytes = 64;
constexpr int mostValues = 10'000;

template <typename Value>
Value required(const std::optional<Value>& value, const char* field) {
    if (!value) {
        throw InvalidData(Phrase("Replay", "the field '%1' is missing or invalid"), field);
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

QJsonArray toJson(const std::vector<Participant>& participants) {
    QJsonArray json;
    for (const Participant& participant : participants) {
        json.append(QJsonObject{{"kind", QString::fromUtf8(kindId(participant.kind))},
                                {"name", QString::fromStdString(participant.name)},
                                {"id", static_cast<qint64>(participant.id)}});
    }
    return json;
}

std::vector<Participant> participantsFrom(const QJsonArray& json) {
    std::vector<Participant> participants;
    for (const auto& entry : json) {
        const QJsonObject participant = entry.toObject();
        participants.push_back({required(kindFromId(textField(participant, "kind")), "kind"),
                                textField(participant, "name"),
                                participant.value("id").toInteger()});
    }
    return participants;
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

QByteArray writeReplay(const Replay& record) {
    const Category& category = record.setup.category;
    QJsonObject json{
        {"format", formatName},
        {"version", formatVersion},
        {"game", QString::fromStdString(category.game)},
        {"mode", QString::fromStdString(category.mode)},
        {"difficulty", QString::fromUtf8(difficultyId(category.difficulty))},
        {"board", QString::fromStdString(category.board)},
        {"rules", record.setup.rulesVersion},
        {"seed", QString::number(record.setup.seed)},
        {"layout", QString::fromStdString(record.setup.layout)},
        {"inputs", QString::fromStdString(record.inputs.toText()).trimmed()},
        {"result", QString::fromUtf8(outcomeId(record.standing.outcome))},
        {"score", record.standing.score},
        {"effort", record.standing.effort},
        {"checksum", QString::number(record.checksum, 16)},
    };
    if (!category.title.empty()) {
        json.insert("title", QString::fromStdString(category.title));
    }
    if (!record.setup.source.empty()) {
        json.insert("source", QString::fromStdString(record.setup.source));
    }
    if (record.standing.assisted) {
        json.insert("assisted", true);
    }
    if (!record.setup.participants.empty()) {
        json.insert("contenders", toJson(record.setup.participants));
    }
    return QJsonDocument(json).toJson();
}

Replay readReplay(const QByteArray& bytes) {
    const QJsonObject json = parseObject(bytes);
    if (json.value("format") != formatName) {
        throw InvalidData(Phrase("Replay", "not a Quartet replay: its 'format' is not %1"),
                          formatName);
    }
    if (countField(json, "version") > formatVersion) {
        throw InvalidData(Phrase("Replay", "the replay was written by a newer version of Quartet"));
    }
    Replay record;
    record.setup.category.game = textField(json, "game");
    record.setup.category.mode = textField(json, "mode");
    record.setup.category.difficulty =
        required(difficultyFromId(textField(json, "difficulty")), "difficulty");
    record.setup.category.board = textField(json, "board");
    record.setup.category.title = json.value("title").toString().toStdString();
    record.setup.source = json.value("source").toString().toStdString();
    record.setup.rulesVersion = countField(json, "rules");
    record.setup.seed = wideField(json, "seed", 10);
    record.setup.layout = textField(json, "layout");
    record.setup.participants = participantsFrom(json.value("contenders").toArray());
    record.inputs = InputLog::fromText(textField(json, "inputs"));
    record.standing.outcome = required(outcomeFromId(textField(json, "result")), "result");
    record.standing.score = countField(json, "score");
    record.standing.effort = countField(json, "effort");
    record.standing.assisted = json.value("assisted").toBool();
    record.checksum = wideField(json, "checksum", 16);
    return record;
}

bool looksLikeReplay(const QString& path) {
    QFile file(path);
    return path.endsWith(replaySuffix) ||
           (file.open(QIODevice::ReadOnly) && decoded(file.read(256)).trimmed().startsWith('{'));
}

void writeReplayFile(const QString& path, const Replay& record) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(writeReplay(record)) < 0 || !file.flush() ||
        !file.commit()) {
        throw InvalidData(file.errorString().toStdString());
    }
}

Replay readReplayFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InvalidData(file.errorString().toStdString());
    }
    constexpr qint64 limit = largestFileMebibytes * 1024 * 1024;
    const QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit) {
        throw InvalidData(Phrase("Replay", "larger than the limit of %1 MiB"),
                          largestFileMebibytes);
    }
    return readReplay(bytes);
}

} // namespace quartet
