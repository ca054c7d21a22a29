#include "games/snake/levels/level_collection.h"

#include "common/storage/cause.h"
#include "common/storage/whole_file.h"
#include "games/shared/text/decoding.h"
#include "games/snake/rules/level_reader.h"
#include "games/snake/rules/rules.h"

#include <QRegularExpression>

namespace quartet::snake {
namespace {

constexpr int mostMebibytes = 1;
constexpr int longestName = 60;

bool isProperty(const TextLine& line, std::string_view name) {
    const std::optional<Property> property = propertyOf(line);
    return property && property->name == name;
}

QString valueOf(const TextLine& line) {
    return QString::fromUtf8(propertyOf(line).value_or(Property{}).value).left(longestName);
}

LevelEntry entryOf(std::span<const TextLine> lines, int number) {
    LevelEntry entry{number, isProperty(lines.front(), "level") ? valueOf(lines.front()) : ""};
    if (entry.name.isEmpty()) {
        entry.name = LevelCollection::tr("Level %1").arg(number);
    }
    try {
        entry.level = readLevel(lines);
        for (const TextLine& line : lines) {
            entry.text.append(line.text).append("\n");
        }
    } catch (const InvalidData& error) {
        entry.problem = causeOf(error);
    }
    return entry;
}

[[noreturn]] void refuse(const QString& cause) {
    throw InvalidData(cause.toStdString());
}

} // namespace

std::optional<LevelEntry> LevelEntry::fromText(std::string_view text) {
    const std::vector<TextLine> lines = linesOf(text);
    const LevelEntry entry = lines.empty() ? LevelEntry() : entryOf(lines, 1);
    return entry.isPlayable() ? std::optional(entry) : std::nullopt;
}

LevelCollection LevelCollection::read(const QByteArray& bytes) {
    if (!looksLikeText(bytes.left(512))) {
        refuse(tr("it is not a text file"));
    }
    const std::string text = decodeText(bytes, {}).text.toStdString();
    const std::vector<TextLine> lines = linesOf(text);
    LevelCollection collection;
    auto first = lines.begin();
    if (first != lines.end() && isProperty(*first, "title")) {
        collection.title = valueOf(*first++);
    }
    if (first == lines.end()) {
        refuse(tr("it holds no level"));
    }
    while (first != lines.end()) {
        if (collection.entries.size() == mostLevels) {
            refuse(tr("line %1: there are more levels than the limit of %2")
                       .arg(first->number)
                       .arg(mostLevels));
        }
        const auto end = std::find_if(
            first + 1, lines.end(), [](const TextLine& line) { return isProperty(line, "level"); });
        collection.entries << entryOf({first, end},
                                      static_cast<int>(collection.entries.size()) + 1);
        first = end;
    }
    return collection;
}

QByteArray LevelCollection::bytesOf(const QString& path) {
    return readWholeFile(path, mostMebibytes);
}

bool LevelCollection::recognises(const QByteArray& start) {
    static const QRegularExpression goal(R"(^\h*goal\h*:\h*(apples|race|mice|berries|burrow)\b)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    return decodeText(start, {}).text.contains(goal);
}

LevelCollection LevelCollection::campaign() {
    return read(bytesOf(":/levels/campaign.snake"));
}

const LevelEntry* LevelCollection::find(std::string_view key) const {
    const auto found = std::ranges::find_if(
        entries, [key](const LevelEntry& entry) { return entry.level && entry.level->key == key; });
    return found == entries.end() ? nullptr : &*found;
}

QString LevelCollection::numberedName(const LevelEntry& entry) const {
    return tr("%1. %2")
        .arg(entry.number)
        .arg(id.isEmpty() ? translatedLevelText(entry.name.toStdString()) : entry.name);
}

Setup setupOf(const LevelCollection& collection, const LevelEntry& entry, Difficulty difficulty) {
    return {.category = {.game = rules().id,
                         .mode = campaignMode,
                         .difficulty = difficulty,
                         .board = entry.level ? entry.level->key : "",
                         .title = entry.name.toStdString()},
            .rulesVersion = rules().version,
            .layout = entry.text,
            .source = collection.id.toStdString()};
}

QString translatedLevelText(const std::string& english) {
    return QCoreApplication::translate("Levels", english.c_str());
}

} // namespace quartet::snake
