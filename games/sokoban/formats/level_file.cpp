#include "games/sokoban/formats/level_file.h"

#include "common/core/invalid_data.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/sok_lines.h"

namespace quartet::sokoban {
namespace {

QString noteOf(const Entry& entry, QStringView key) {
    for (const QStringView line : QStringView(entry.notes).split(u'\n')) {
        if (const Property property = propertyOf(line); property.is(key)) {
            return property.value.toString();
        }
    }
    return {};
}

Level levelFor(const Entry& entry) {
    const auto difficulty = difficultyFromId(noteOf(entry, u"Difficulty").toStdString());
    if (!difficulty || entry.solutions.isEmpty()) {
        throw InvalidData("the bundled level on line " + std::to_string(entry.line) +
                          " lacks a difficulty or a solution");
    }
    return {entry.board(), entry.title, *difficulty, noteOf(entry, u"Tip"),
            entry.solutions.front().moves};
}

} // namespace

Collection bundledCollection() {
    return readCollectionAt(":/levels/quartet.sok");
}

QList<Level> bundledLevels() {
    const Collection collection = bundledCollection();
    QList<Level> levels;
    for (const Entry& entry : collection.levels) {
        levels << levelFor(entry);
    }
    return levels;
}

QList<Level> expertLevels() {
    const Collection collection = readCollectionAt(":/levels/expert.sok");
    QList<Level> levels;
    for (const Entry& entry : collection.levels) {
        Level& level = levels.emplace_back(levelFor(entry));
        level.isProved = noteOf(entry, u"Proved") == "moves";
        level.isExpert = true;
    }
    return levels;
}

} // namespace quartet::sokoban
