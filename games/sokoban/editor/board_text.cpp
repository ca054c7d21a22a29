#include "games/sokoban/editor/board_text.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/symbols.h"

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
    return !text.contains(QRegularExpression("[^-_ #@+$*.\r\n]")) &&
           text.contains(QRegularExpression("[#@+$*.]")) &&
           !text.trimmed().contains(QRegularExpression("\n *\r?\n"));
}

Entry entryOfDrawing(QString text) {
    if (text.size() > mostBytes || text.count(u'\n') + text.count(u'\r') > mostLines) {
        refuse(beyond(Limit::BoardSide));
    }
    text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'-', u' ').replace(u'_', u' ');
    return entryForRows(text.toStdString());
}

} // namespace

Draft draftOf(const Entry& entry) {
    if (!entry.rows.empty()) {
        return Draft::fromRows(rowsOf(QString::fromStdString(entry.rows)));
    }
    // Only a board beyond a limit has squares but no rows, and cutting it would lose some.
    if (std::ranges::any_of(entry.rawRows,
                            [](const QString& row) { return Symbols("#@+$*.").occurIn(row); })) {
        refuse(entry.problem);
    }
    return Draft::emptyRoom();
}

Entry entryOf(const Draft& draft) {
    return entryForRows((draft.rows().join('\n') + '\n').toStdString());
}

Draft pastedDraft(const QString& text) {
    const Entry first = isBareDrawing(text) ? entryOfDrawing(text)
                                            : readCollection(text.toUtf8()).levels.constFirst();
    if (first.rows.empty()) {
        refuse(first.problem);
    }
    return draftOf(first);
}

} // namespace quartet::sokoban::editor
