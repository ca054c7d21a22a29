#include "games/duel/arena/map_file.h"

#include "common/core/invalid_data.h"
#include "common/storage/whole_file.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/arena/user_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace quartet::duel {
namespace {

/// A match log is a map too.
constexpr qint64 largestFileMebibytes = 16;

int wholeNumber(const QJsonObject& json, const char* key) {
    const int number = json.value(key).toInt(-1);
    if (number < 0) {
        throw InvalidData(Phrase("Duel", "the map's '%1' is missing, or is no whole number"), key);
    }
    return number;
}

/// Botzone hands `initdata` on as an object, or as a string that holds one.
QJsonObject boardIn(const QJsonObject& json) {
    const QJsonValue inner = json.value("initdata");
    if (inner.isString()) {
        return QJsonDocument::fromJson(inner.toString().toUtf8()).object();
    }
    return inner.toObject(json);
}

QStringList rowsOf(const QString& text) {
    static const QRegularExpression stranger(R"([^.#])");
    QStringList rows;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const QString row = line.trimmed();
        if (const auto found = stranger.match(row); found.hasMatch()) {
            throw InvalidData(Phrase("Duel", "line %1 has '%2', but a map has only '.' and '#'"),
                              number, found.captured().toStdString());
        }
        if (row.isEmpty()) {
            continue;
        }
        if (!rows.isEmpty() && row.size() != rows.first().size()) {
            throw InvalidData(Phrase("Duel", "line %1 has %2 cells, but the first row has %3"),
                              number, row.size(), rows.first().size());
        }
        rows << row;
    }
    return rows;
}

/// A map without one cannot look like this, since its starting corners are open.
bool hasOuterWall(const QStringList& rows) {
    const auto isClosed = [](const QString& row) {
        return row.size() > 2 && row.startsWith('#') && row.endsWith('#');
    };
    return rows.size() > 2 && !rows.first().contains('.') && !rows.last().contains('.') &&
           std::ranges::all_of(rows, isClosed);
}

} // namespace

Map mapFromJson(const QJsonObject& json) {
    const QJsonObject board = boardIn(json);
    const GridSize size{wholeNumber(board, "width"), wholeNumber(board, "height")};
    checkMapSize(size);
    if (!board.value("obstacle").isArray()) {
        throw InvalidData(Phrase("Duel", "the map's 'obstacle' is missing, or is no list"));
    }
    Map map{size};
    const QJsonArray obstacles = board.value("obstacle").toArray();
    for (const auto& obstacle : obstacles) {
        const int x = wholeNumber(obstacle.toObject(), "x");
        const int y = wholeNumber(obstacle.toObject(), "y");
        const Cell cell = botzone::cellAt(x, y, size);
        if (!size.contains(cell)) {
            throw InvalidData(Phrase("Duel", "the obstacle at x=%1, y=%2 is off the map"), x, y);
        }
        map.walls.insert(cell);
    }
    return mapFromLayout(layoutOf(map)); // Which checks the corners.
}

Map readMap(const QByteArray& bytes) {
    const QString text = textIn(bytes);
    if (text.trimmed().startsWith('{')) {
        return mapFromJson(jsonObjectIn(text));
    }
    QStringList rows = rowsOf(text);
    if (rows.isEmpty()) {
        throw InvalidData(Phrase("Duel", "the map is empty"));
    }
    if (hasOuterWall(rows)) {
        rows = rows.sliced(1, rows.size() - 2);
        for (QString& row : rows) {
            row = row.sliced(1).chopped(1);
        }
    }
    return mapFromLayout(rows.join('/').toStdString());
}

Map readMapFile(const QString& path) {
    return readMap(readWholeFile(path, largestFileMebibytes));
}

} // namespace quartet::duel
