// The only file that knows replays of version 1. They had one result, and one list of `inputs`:
// four integers a step for all seats together.

#include "games/version1/replay_upgrade.h"

#include "common/core/parse_number.h"
#include "common/storage/replay_format.h"

#include <QJsonArray>

#include <algorithm>

namespace quartet::version1 {
namespace {

using Input = std::array<int, 4>;

/// Removes the text up to and including the first separator, and returns what came before it.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), head.size() + 1));
    return head;
}

/// A word such as `3,-2*40` has the change in each integer, and how many steps the result lasts.
/// Returns those steps.
std::int64_t applyWord(std::string_view word, Input& input) {
    std::string_view count = word;
    std::string_view changes = takeUntil(count, '*');
    const std::int64_t steps = changes == word ? 1 : parseNumber<std::int64_t>(count).value_or(0);
    bool isValid = steps > 0 && !changes.empty();
    for (int& number : input) {
        const auto change = changes.empty() ? 0 : parseNumber<int>(takeUntil(changes, ','));
        isValid = isValid && change && std::in_range<std::int16_t>(std::int64_t{number} + *change);
        number += isValid ? change.value_or(0) : 0;
    }
    if (!isValid || !changes.empty()) {
        throw InvalidData(Phrase("Replay", "'%1' is not a valid input"), word.substr(0, 40));
    }
    return steps;
}

Action wordAt(int index, std::initializer_list<const char*> words) {
    if (index < 0 || index >= std::ssize(words)) {
        rejectAction(std::to_string(index));
    }
    return *std::next(words.begin(), index);
}

Action pointAt(int x, int y) {
    return std::to_string(x) + ',' + std::to_string(y);
}

/// The direction, and whether the autopilot chose it.
Action snakeAction(const Input& input, std::size_t /*seat*/) {
    return input[1] != 0 ? wordAt(input[0], {"U", "R", "D", "L"})
                         : wordAt(input[0], {"u", "r", "d", "l"});
}

Action duelAction(const Input& input, std::size_t seat) {
    return wordAt(input.at(seat), {"u", "r", "d", "l", "too-slow", "crashed", "flooded",
                                   "bad-reply", "did-not-start"});
}

Action classicFishAction(const Input& input, std::size_t /*seat*/) {
    return pointAt(std::clamp(input[0], 0, 800), std::clamp(input[1], 0, 600));
}

/// Two for each parent: x or the way of the keys, and y plus a thousand times three flags.
Action journeyAction(const Input& input, std::size_t seat) {
    const int x = input.at(2 * seat);
    const int y = input.at(2 * seat + 1);
    const std::string flags =
        wordAt(y < 0 ? y : y / 2000, {"", " dash", " finish", " dash finish"});
    const bool isPointing = y % 2000 >= 1000;
    return (isPointing ? pointAt(x, y % 1000)
                       : wordAt(x, {"-", "u", "ur", "r", "dr", "d", "dl", "l", "ul"})) +
           flags;
}

/// A command. The next integer says that a move continues an action, or the next two where to seek.
Action sokobanAction(const Input& input, std::size_t /*seat*/) {
    const Action word =
        wordAt(input[0], {"u", "r", "d", "l", "undo", "redo", "restart", "seek ", "help"});
    if (word == "seek ") {
        return word + std::to_string(input[1] + 10'000 * input[2]);
    }
    return word.size() == 1 && input[1] != 0 ? word + '+' : word;
}

std::vector<Track> tracksOf(const QJsonObject& replay) {
    const QJsonValue game = replay["game"];
    std::vector<Track> tracks(game == "duel" || replay["mode"] == "together" ? 2 : 1);
    Action (*actionOf)(const Input&, std::size_t) = game == "duel" ? duelAction : snakeAction;
    if (game == "fish") {
        actionOf = replay["mode"] == "classic" ? classicFishAction : journeyAction;
    } else if (game == "sokoban") {
        actionOf = sokobanAction;
    } else if (game != "snake" && game != "duel") {
        return tracks; // It is refused later, by its name.
    }
    if (!replay["inputs"].isString()) {
        rejectField("inputs");
    }
    const std::string text = replay["inputs"].toString().toStdString();
    Input input{};
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::string_view word = takeUntil(rest, ' '); !word.empty()) {
            const std::int64_t steps = applyWord(word, input);
            for (std::size_t seat = 0; seat < tracks.size(); ++seat) {
                tracks[seat].append(actionOf(input, seat), steps);
            }
        }
    }
    return tracks;
}

QJsonArray seatsOf(const QJsonObject& replay) {
    QJsonArray seats;
    for (const Track& track : tracksOf(replay)) {
        QJsonObject seat{{"actions", QString::fromStdString(track.toText())}};
        for (const char* field : {"result", "score", "effort", "assisted"}) {
            seat.insert(field, replay[field]);
        }
        if (replay["game"] == "duel") {
            seat.insert("player", replay["contenders"].toArray().at(seats.size()).toObject());
            // The result was blue's.
            if (!seats.isEmpty() && (seat["result"] == "won" || seat["result"] == "lost")) {
                seat["result"] = seat["result"] == "won" ? "lost" : "won";
            }
        }
        seats << seat;
    }
    return seats;
}

/// Feast was a suffix of the mode. A generated level had its number or date for a title, and its
/// solution for a source.
void nameOptions(QJsonObject& replay) {
    const QString mode = replay.value("mode").toString();
    if (replay.value("game") == "snake" && mode.endsWith("-feast")) {
        replay["mode"] = mode.section('-', 0, -2);
        replay["options"] = QJsonObject{{"feast", switchedOn}};
    } else if (replay.value("game") == "sokoban" && (mode == "endless" || mode == "daily")) {
        const QString title = replay.take("title").toString();
        replay["options"] = QJsonObject{{mode == "daily" ? "date" : "number", title}};
        replay["solution"] = replay.take("source").toString();
    }
}

} // namespace

QJsonObject upgradeReplay(QJsonObject replay) {
    replay["seats"] = seatsOf(replay);
    nameOptions(replay);
    return replay;
}

} // namespace quartet::version1
