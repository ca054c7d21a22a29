#include "common/net/message.h"

#include "common/core/parse_number.h"
#include "common/core/track.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace quartet::net {
namespace {

/// In the order of Message's alternatives, and of the reasons.
constexpr std::array typeNames{"hello", "welcome", "refusal", "start",   "move",
                               "step",  "status",  "ping",    "goodbye", "announcement"};
constexpr std::array reasonNames{"declined", "full", "other-edition", "other-rules",
                                 "unknown-secret"};
static_assert(typeNames.size() == std::variant_size_v<Message>);

constexpr int longestWord = 64;
constexpr int longestLayout = 8192;
constexpr int mostOptions = 8;
constexpr int longestMoveMs = 60'000;
constexpr int anyCount = std::numeric_limits<int>::max();

struct Malformed : std::exception {};

void require(bool holds) {
    if (!holds) {
        throw Malformed();
    }
}

QString textIn(const QJsonValue& value, int longest = longestWord) {
    require(value.isString() && value.toString().size() <= longest);
    return value.toString();
}

std::string wordIn(const QJsonValue& value, int longest = longestWord) {
    return textIn(value, longest).toStdString();
}

QString nameIn(const QJsonValue& value) {
    const QString name = textIn(value, Participant::longestName);
    require(name == tidyName(name));
    return name;
}

int numberIn(const QJsonValue& value, int lowest, int highest) {
    const int number = value.toInt(-1);
    require(number >= lowest && number <= highest);
    return number;
}

/// As text, since JSON's numbers do not hold 64 bits.
std::uint64_t bitsIn(const QJsonValue& value) {
    const auto bits = parseNumber<std::uint64_t>(wordIn(value));
    require(bits.has_value());
    return bits.value_or(0);
}

bool flagIn(const QJsonValue& value) {
    require(value.isBool());
    return value.toBool();
}

Action actionIn(const QJsonValue& value) {
    static const QRegularExpression form(R"(\A[A-Za-z0-9+,\- ]+\z)");
    require(textIn(value).contains(form));
    return wordIn(value);
}

QJsonArray seatsIn(const QJsonValue& value) {
    require(value.toArray().size() >= 2 && value.toArray().size() <= mostSeats);
    return value.toArray();
}

template <std::size_t Count>
std::size_t indexIn(const std::array<const char*, Count>& names, const QJsonValue& value) {
    const auto index = std::ranges::find(names, textIn(value)) - names.begin();
    require(index < std::ssize(names));
    return static_cast<std::size_t>(index);
}

QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

QJsonObject toJson(const Hello& hello) {
    return {{"edition", hello.edition},
            {"name", hello.name},
            {"board", hello.board},
            {"secret", hello.secret}};
}

/// One from another edition is read only as far as that, since the rest may differ.
Message readHello(const QJsonObject& json) {
    return Hello{textIn(json["edition"]), tidyName(json["name"].toString()),
                 json["board"].toString().left(longestWord),
                 json["secret"].toString().left(longestWord)};
}

QJsonObject toJson(const Welcome& welcome) {
    return {{"secret", welcome.secret}};
}

Message readWelcome(const QJsonObject& json) {
    return Welcome{textIn(json["secret"])};
}

QJsonObject toJson(const Refusal& refusal) {
    return {{"reason", reasonNames.at(static_cast<std::size_t>(refusal.reason))}};
}

Message readRefusal(const QJsonObject& json) {
    return Refusal{static_cast<Refusal::Reason>(indexIn(reasonNames, json["reason"]))};
}

QJsonObject toJson(const Start& start) {
    const Category& category = start.setup.category;
    QJsonObject options;
    for (const auto& [id, value] : category.options) {
        options[text(id)] = text(value);
    }
    QJsonArray names;
    for (const Participant& participant : start.setup.participants) {
        names << text(participant.name);
    }
    return {{"number", start.number},
            {"game", text(category.game)},
            {"mode", text(category.mode)},
            {"difficulty", text(difficultyId(category.difficulty))},
            {"board", text(category.board)},
            {"options", options},
            {"rules", start.setup.rulesVersion},
            {"seed", QString::number(start.setup.seed)},
            {"layout", text(start.setup.layout)},
            {"names", names},
            {"seat", start.seat},
            {"host", start.hostSeat},
            {"move_ms", start.moveMs}};
}

Message readStart(const QJsonObject& json) {
    const auto difficulty = difficultyFromId(wordIn(json["difficulty"]));
    const QJsonObject options = json["options"].toObject();
    require(difficulty && options.size() <= mostOptions);
    Setup setup{{wordIn(json["game"]), wordIn(json["mode"]), difficulty.value_or(Difficulty{}),
                 wordIn(json["board"])},
                numberIn(json["rules"], 1, anyCount),
                bitsIn(json["seed"]),
                wordIn(json["layout"], longestLayout)};
    for (const QString& id : options.keys()) {
        setup.category.options[wordIn(id)] = wordIn(options[id]);
    }
    for (const auto& name : seatsIn(json["names"])) {
        setup.participants.push_back({Participant::Kind::Remote, nameIn(name).toStdString()});
    }
    const int lastSeat = static_cast<int>(setup.participants.size()) - 1;
    Start start{numberIn(json["number"], 1, anyCount), setup, numberIn(json["seat"], 0, lastSeat),
                numberIn(json["host"], 0, lastSeat), numberIn(json["move_ms"], 0, longestMoveMs)};
    require(start.seat != start.hostSeat);
    return start;
}

QJsonObject toJson(const Move& move) {
    return {{"game", move.game}, {"step", move.step}, {"action", text(move.action)}};
}

Message readMove(const QJsonObject& json) {
    return Move{numberIn(json["game"], 1, anyCount), numberIn(json["step"], 1, Track::maxSteps),
                actionIn(json["action"])};
}

QJsonObject toJson(const Step& step) {
    QJsonArray actions;
    std::ranges::transform(step.actions, std::back_inserter(actions), text);
    return {{"game", step.game},
            {"step", step.step},
            {"actions", actions},
            {"checksum", QString::number(step.checksum)}};
}

Message readStep(const QJsonObject& json) {
    Step step{numberIn(json["game"], 1, anyCount),
              numberIn(json["step"], 1, Track::maxSteps),
              {},
              bitsIn(json["checksum"])};
    for (const auto& action : seatsIn(json["actions"])) {
        step.actions.push_back(actionIn(action));
    }
    return step;
}

QJsonObject toJson(const Status& status) {
    return {{"game", status.game},
            {"away", status.isAway},
            {"chosen", status.chosen},
            {"rematch", status.wantsRematch}};
}

Message readStatus(const QJsonObject& json) {
    return Status{numberIn(json["game"], 0, anyCount), flagIn(json["away"]),
                  numberIn(json["chosen"], 0, Track::maxSteps), flagIn(json["rematch"])};
}

QJsonObject toJson(const Ping& ping) {
    return {{"number", ping.number}, {"echo", ping.isEcho}};
}

Message readPing(const QJsonObject& json) {
    return Ping{numberIn(json["number"], 0, anyCount), flagIn(json["echo"])};
}

QJsonObject toJson(const Goodbye& goodbye) {
    return {{"diverged", goodbye.hasDiverged}};
}

Message readGoodbye(const QJsonObject& json) {
    return Goodbye{flagIn(json["diverged"])};
}

QJsonObject toJson(const Announcement& host) {
    return {{"id", host.id},
            {"name", host.name},
            {"game", host.game},
            {"mode", host.mode},
            {"port", host.port}};
}

Message readAnnouncement(const QJsonObject& json) {
    return Announcement{textIn(json["id"]), nameIn(json["name"]), textIn(json["game"]),
                        textIn(json["mode"]),
                        numberIn(json["port"], 1, std::numeric_limits<quint16>::max())};
}

} // namespace

QByteArray encode(const Message& message) {
    QJsonObject json = std::visit([](const auto& content) { return toJson(content); }, message);
    json["type"] = typeNames.at(message.index());
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Message> decode(const QByteArray& line) {
    constexpr std::array readers{readHello,   readWelcome,     readRefusal, readStart,
                                 readMove,    readStep,        readStatus,  readPing,
                                 readGoodbye, readAnnouncement};
    try {
        require(line.size() <= longestLine);
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        return readers.at(indexIn(typeNames, json["type"]))(json);
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

QString tidyName(const QString& name) {
    // By way of UTF-8, which mends half a surrogate pair.
    QString tidy = QString::fromUtf8(name.left(Participant::longestName).toUtf8());
    static const QRegularExpression invisible(R"([\p{Cc}\p{Cf}])");
    tidy = tidy.replace(invisible, " ").simplified();
    return tidy.isEmpty() ? "?" : tidy;
}

} // namespace quartet::net
