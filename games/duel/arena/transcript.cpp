#include "games/duel/arena/transcript.h"

#include "games/duel/arena/botzone.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <ranges>

namespace quartet::duel {
namespace {

using Extent = TurnNotes::Extent;

constexpr std::array<std::pair<const char*, QString TurnNotes::*>, 6> texts{
    {{"debug", &TurnNotes::debug},
     {"errors", &TurnNotes::errorOutput},
     {"reply", &TurnNotes::reply},
     {"complaint", &TurnNotes::complaint},
     {"extras", &TurnNotes::extras},
     {"response", &TurnNotes::response}}};

QString textOf(const QJsonObject& object) {
    return object.isEmpty() ? QString() : QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString unusualResponse(const QJsonValue& response) {
    return response.toObject().size() > 1 ? textOf(response.toObject()) : QString();
}

qsizetype bytesIn(const QString& text) {
    qsizetype bytes = 0;
    for (const QChar unit : text) {
        bytes += 1 + (unit >= u'\x80' ? 1 : 0) + (unit >= u'\x800' && !unit.isSurrogate() ? 1 : 0);
    }
    return bytes;
}

enum class Keep { Start, End };

/// Returns whether it had to.
bool shorten(QString& text, qsizetype limit, Keep keep) {
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() <= limit) {
        return false;
    }
    const auto startsCharacter = [&](qsizetype at) {
        return at == bytes.size() || (static_cast<unsigned char>(bytes[at]) & 0xC0U) != 0x80U;
    };
    qsizetype cut = keep == Keep::Start ? limit : bytes.size() - limit;
    while (!startsCharacter(cut)) {
        cut += keep == Keep::Start ? -1 : 1;
    }
    text = QString::fromUtf8(keep == Keep::Start ? bytes.first(cut) : bytes.sliced(cut));
    return true;
}

TurnNotes shortened(TurnNotes notes) {
    const std::array cuts{shorten(notes.debug, botzone::longestDebug, Keep::Start),
                          shorten(notes.errorOutput, Transcript::longestErrorOutput, Keep::End),
                          shorten(notes.reply, Transcript::longestReply, Keep::Start)};
    if (std::ranges::count(cuts, true) > 0) {
        notes.extent = Extent::Cut;
    }
    return notes;
}

void dropEarliestTexts(QList<TurnNotes>& turns) {
    qsizetype bytes = 0;
    for (TurnNotes& notes : turns | std::views::reverse) {
        for (const auto& [key, text] : texts) {
            bytes += bytesIn(notes.*text);
        }
        if (bytes > Transcript::largestSide) {
            notes = {.time = notes.time, .extent = Extent::Dropped};
        }
    }
}

QJsonObject toJson(const TurnNotes& notes) {
    QJsonObject json;
    if (notes.time) {
        json.insert("ms", qint64{notes.time->count()});
    }
    for (const auto& [key, text] : texts) {
        if (!(notes.*text).isEmpty()) {
            json.insert(key, notes.*text);
        }
    }
    if (notes.extent != Extent::Whole) {
        json.insert(notes.extent == Extent::Cut ? "cut" : "dropped", true);
    }
    return json;
}

TurnNotes notesFrom(const QJsonObject& json) {
    TurnNotes notes;
    if (json.contains("ms")) {
        notes.time = std::chrono::milliseconds(json.value("ms").toInteger());
    }
    for (const auto& [key, text] : texts) {
        notes.*text = json.value(key).toString();
    }
    if (json.contains("cut") || json.contains("dropped")) {
        notes.extent = json.contains("cut") ? Extent::Cut : Extent::Dropped;
    }
    return notes;
}

} // namespace

QString withoutEmptyEnds(QString output) {
    output.replace("\r\n", "\n");
    QStringView text = output;
    while (text.startsWith('\n')) {
        text = text.sliced(1);
    }
    while (text.endsWith('\n')) {
        text.chop(1);
    }
    return text.toString();
}

TurnNotes notesOn(const Answer& answer) {
    QJsonObject request = QJsonDocument::fromJson(answer.request).object();
    // A bot that keeps running gets only the rival's move, and King of Bots has no JSON.
    const bool isWhole = !request.take("requests").isUndefined();
    request.remove("responses");
    const QJsonObject reply = QJsonDocument::fromJson(answer.reply).object();
    // The host has cut the debug text already.
    const bool isCut = bytesIn(answer.debug) >= botzone::longestDebug &&
                       reply.value("debug").toString() != answer.debug;
    return shortened({.time = answer.time,
                      .debug = answer.debug,
                      .errorOutput = QString::fromUtf8(answer.errorOutput),
                      .reply = QString::fromUtf8(answer.reply),
                      .complaint = answer.complaint,
                      .extras = isWhole ? textOf(request) : QString(),
                      .response = unusualResponse(reply.value("response")),
                      .extent = isCut ? Extent::Cut : Extent::Whole});
}

void Transcript::record(Side side, int turn, const Answer& answer) {
    // The reply to the turn before may have been too long to read back, but the request repeats it.
    const QJsonArray responses = QJsonDocument::fromJson(answer.request)["responses"].toArray();
    QList<TurnNotes>& turns = sides_[side].turns;
    if (!responses.isEmpty() && turn > 1 && turn - 1 <= turns.size()) {
        turns[turn - 2].response = unusualResponse(responses.last());
    }
    record(side, turn, notesOn(answer));
}

void Transcript::record(Side side, int turn, TurnNotes notes) {
    QList<TurnNotes>& turns = sides_[side].turns;
    turns.resize(turn - 1);
    turns << shortened(std::move(notes));
    dropEarliestTexts(turns);
}

const TurnNotes* Transcript::find(Side side, int turn) const {
    const QList<TurnNotes>& turns = sides_[side].turns;
    return turn >= 1 && turn <= turns.size() && turns[turn - 1] != TurnNotes{} ? &turns[turn - 1]
                                                                               : nullptr;
}

void Transcript::merge(const Transcript& more) {
    for (const Side side : bothSides) {
        if (more.covers(side)) {
            sides_[side] = more.sides_[side];
        }
    }
}

QByteArray Transcript::toBytes() const {
    QJsonArray sides;
    for (const Side side : bothSides) {
        QJsonArray turns;
        for (const TurnNotes& notes : sides_[side].turns) {
            turns << toJson(notes);
        }
        sides << QJsonObject{{"protocol", QString::fromUtf8(protocolId(protocol(side)))},
                             {"turns", turns}};
    }
    return qCompress(QJsonDocument(sides).toJson(QJsonDocument::Compact));
}

Transcript Transcript::fromBytes(const QByteArray& bytes) {
    Transcript transcript;
    if (bytes.isEmpty()) {
        return transcript;
    }
    const QJsonArray sides = QJsonDocument::fromJson(qUncompress(bytes)).array();
    for (const Side side : bothSides) {
        const QJsonObject json = sides.at(seatOf(side)).toObject();
        Part& part = transcript.sides_[side];
        part.protocol =
            json.value("protocol").toString().toStdString() == protocolId(Protocol::KingOfBots)
                ? Protocol::KingOfBots
                : Protocol::Botzone;
        const QJsonArray turns = json.value("turns").toArray();
        for (const auto& notes : turns) {
            part.turns << notesFrom(notes.toObject());
        }
    }
    return transcript;
}

} // namespace quartet::duel
