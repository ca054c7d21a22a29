#include "games/sokoban/editor/board_text.h"

#include "common/core/invalid_data.h"
#include "games/sokoban/formats/reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace quartet::sokoban::editor {
namespace {

QStringList rowsOf(const QString& text) {
    QStringList rows = text.split(QRegularExpression("\r\n?|\n"));
    if (rows.last().isEmpty()) {
        rows.removeLast();
    }
    return rows;
}

/// A level file's reader passes over rows that do not begin and end with a wall, as a draft's may.
bool isBareDrawing(const QString& text) {
    const auto fits = [](const QString& row) { return row.size() <= Board::longestSide; };
    if (text.contains(QRegularExpression("[^-_ #@+$*.\r\n]")) ||
        !text.contains(QRegularExpression("[#@+$*.]")) ||
        text.trimmed().contains(QRegularExpression("\n *\r?\n"))) {
        return false;
    }
    const QStringList rows = rowsOf(text);
    return rows.size() <= Board::longestSide && std::ranges::all_of(rows, fits);
}

} // namespace

Draft draftOf(const Entry& entry) {
    if (entry.rows.empty() && entry.rawRows.isEmpty()) {
        return Draft::emptyRoom();
    }
    return Draft::fromRows(entry.rows.empty() ? entry.rawRows
                                              : rowsOf(QString::fromStdString(entry.rows)));
}

Entry entryOf(const Draft& draft) {
    return entryForRows((draft.rows().join('\n') + '\n').toStdString());
}

Draft pastedDraft(const QString& text) {
    if (isBareDrawing(text)) {
        return Draft::fromRows(rowsOf(text)).trimmed();
    }
    const Entry first = readCollection(text.toUtf8()).levels.constFirst();
    if (first.rows.empty()) {
        throw InvalidData(first.problem.toStdString());
    }
    return draftOf(first);
}

} // namespace quartet::sokoban::editor
