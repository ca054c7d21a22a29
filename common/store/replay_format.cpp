#include "common/store/replay_format.h"

#include "common/core/parse_number.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace quartet {
namespace {

constexpr const char* formatName = "quartet-replay";
constexpr int formatVersion = 1;

template <typename Value>
Value required(const std::optional<Value>& value, const char* field) {
    if (!value) {
        throw InvalidData(std::string("the field '") + field + "' is missing or invalid");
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

QJsonObject parseObject(const QByteArray& bytes) {
    QStringDecoder decode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw InvalidData("not a Quartet replay: " + error.errorString().toStdString() +
                          " at byte " + std::to_string(error.offset));
    }
    return document.object();
}

} // namespace

QByteArray writeReplay(const Record& record) {
    const Category& category = record.setup.category;
    const QJsonObject json{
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
    return QJsonDocument(json).toJson();
}

Record readReplay(const QByteArray& bytes) {
    const QJsonObject json = parseObject(bytes);
    if (json.value("format") != formatName) {
        throw InvalidData(std::string("not a Quartet replay: its 'format' is not ") + formatName);
    }
    if (countField(json, "version") > formatVersion) {
        throw InvalidData("the replay was written by a newer version of Quartet");
    }
    Record record;
    record.setup.category.game = textField(json, "game");
    record.setup.category.mode = textField(json, "mode");
    record.setup.category.difficulty =
        required(difficultyFromId(textField(json, "difficulty")), "difficulty");
    record.setup.category.board = textField(json, "board");
    record.setup.rulesVersion = countField(json, "rules");
    record.setup.seed = wideField(json, "seed", 10);
    record.setup.layout = textField(json, "layout");
    record.inputs = InputLog::fromText(textField(json, "inputs"));
    record.standing.outcome = required(outcomeFromId(textField(json, "result")), "result");
    record.standing.score = countField(json, "score");
    record.standing.effort = countField(json, "effort");
    record.checksum = wideField(json, "checksum", 16);
    return record;
}

} // namespace quartet
