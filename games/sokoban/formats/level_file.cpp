#include "games/sokoban/formats/level_file.h"

#include "common/core/invalid_data.h"

#include <QFile>
#include <QStringDecoder>

#include <algorithm>

namespace quartet::sokoban {
namespace {

/// The letters of LURD, in the order of Direction.
constexpr QStringView moveLetters = u"urdl";

bool consistsOf(QStringView line, QStringView characters) {
    return std::ranges::all_of(line,
                               [&](QChar character) { return characters.contains(character); });
}

bool isBoardRow(const QString& line) {
    return line.contains('#') && consistsOf(line, u"#@+$*. -_");
}

void readNote(Level& level, const QString& line) {
    const QString key = line.section(':', 0, 0).toLower();
    const QString value = line.section(':', 1).trimmed();
    if (key == "title") {
        level.title = value;
    } else if (key == "tip") {
        level.tip = value;
    } else if (key == "difficulty") {
        const auto difficulty = difficultyFromId(value.toLower().toStdString());
        if (!difficulty) {
            throw InvalidData("the difficulty must be easy, medium or hard");
        }
        level.difficulty = *difficulty;
    } else if (const QString moves = line.toLower(); consistsOf(moves, moveLetters)) {
        for (const QChar letter : moves) {
            level.solution.push_back(static_cast<Direction>(moveLetters.indexOf(letter)));
        }
    }
}

QStringList linesOf(const QByteArray& bytes) {
    QStringDecoder decode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
}

} // namespace

QList<Level> readLevels(const QByteArray& bytes) {
    const QStringList lines = linesOf(bytes);
    QList<Level> levels;
    auto line = lines.begin();
    try {
        while (line != lines.end()) {
            const auto boardEnd = std::find_if_not(line, lines.end(), isBoardRow);
            if (boardEnd != line) {
                const QString rows = QStringList(line, boardEnd).join('\n');
                levels.append({Board::fromText(rows.toStdString())});
                line = boardEnd;
                continue;
            }
            if (!levels.isEmpty()) {
                readNote(levels.last(), line->trimmed());
            }
            ++line;
        }
    } catch (const InvalidData& error) {
        throw InvalidData("line " + std::to_string(line - lines.begin() + 1) + ": " + error.what());
    }
    return levels;
}

QList<Level> bundledLevels() {
    QFile file(":/levels/quartet.sok");
    if (!file.open(QIODevice::ReadOnly)) {
        throw InvalidData("the bundled levels are missing from this build");
    }
    return readLevels(file.readAll());
}

} // namespace quartet::sokoban
