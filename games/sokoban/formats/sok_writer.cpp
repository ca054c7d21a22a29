#include "games/sokoban/formats/exact_text.h"
#include "games/sokoban/formats/sok_notes.h"
#include "games/sokoban/formats/sok_reader.h"
#include "games/sokoban/formats/writer.h"

#include <algorithm>

// SOK has no quoting: a note that looks like a board is one. So whatever would be misread goes on
// an exact line, and in doubtful cases the reader itself is asked.

namespace quartet::sokoban {
namespace {

constexpr qsizetype movesPerLine = 70;

QString exactLine(QStringView key, const QString& value) {
    return QString("%1%2: \"%3\"\n").arg(exactPrefix, key, escaped(value));
}

Collection readBack(const QString& text) {
    ReadQuota quota;
    return readSok(text, quota);
}

/// Whether the text is read as a line of text, and has no bearing on the lines around it.
bool isHarmless(const QString& line) {
    const QString text = line.trimmed();
    const bool isMarked = text.startsWith(u';') || text.startsWith(u"//") ||
                          text.startsWith(u'>') || text.startsWith(u'#') || text.endsWith(u'#');
    return !isMarked && isPlainLine(line) && !line.endsWith(u' ') && !text.isEmpty() &&
           !isRule(text) && !endsComment(text) && kindOf(text) == TextLine::Kind::Text;
}

bool servesAsTitleLine(const QString& title) {
    return isHarmless(title) && title == title.trimmed() && !looksLikeMoves(title) &&
           !hasCommonKey(title);
}

QString propertyLines(QStringView key, const QString& value) {
    const QString plain = plainText(value).replace(u'\n', u' ');
    return (plain.isEmpty() ? QString() : QString("%1: %2\n").arg(key, plain)) +
           (plain == value ? QString() : exactLine(key, value));
}

/// `survives` tells whether lines give the notes back, and change nothing else.
template <typename Survives>
QString noteLines(const QString& notes, Survives survives) {
    if (notes.isEmpty()) {
        return {};
    }
    const auto written = [&](auto staysPlain) {
        QString lines;
        for (const QStringView view : QStringView(notes).tokenize(u'\n')) {
            const QString line = view.toString();
            lines += staysPlain(line) ? line + u'\n' : exactLine(u"Note", line);
        }
        return lines;
    };
    if (QString plain =
            written([](const QString& line) { return line.isEmpty() || isHarmless(line); });
        survives(plain)) {
        return plain;
    }
    return written([](const QString&) { return false; });
}

QString boardLines(const Entry& level) {
    const QStringList rows = level.rowsToWrite();
    QString plain;
    QString exact;
    for (const QString& row : rows) {
        plain += (row.isEmpty() ? QString(u'-') : row) + u'\n';
        exact += exactLine(u"Row", row);
    }
    const Collection read = readBack(plain);
    const bool survives = read.levels.size() == 1 && read.levels[0].rows == level.rows &&
                          read.levels[0].rawRows == level.rawRows && read.notes.isEmpty() &&
                          std::ranges::all_of(rows, isPlainLine);
    return survives ? plain : exact;
}

/// `head` is the level's text as far as its notes, and `usualTitle` says what the moves are.
QString moveLines(const QString& head, const Snapshot& block, const QString& usualTitle) {
    const bool isPlain = servesAsTitleLine(block.title);
    QString text = u'\n' + (isPlain ? block.title : usualTitle) + u'\n';
    for (qsizetype start = 0; start < block.moves.size(); start += movesPerLine) {
        text += block.moves.mid(start, movesPerLine) + u'\n';
    }
    if (!isPlain && block.title != usualTitle) {
        text += exactLine(u"Solution", block.title);
    }
    return text + noteLines(block.notes, [&](const QString& lines) {
               const Entry bare = readBack(head + text).levels.value(0);
               const Entry read = readBack(head + text + lines).levels.value(0);
               return read.solutions.value(0).notes + read.snapshots.value(0).notes ==
                          block.notes &&
                      read.title == bare.title && read.author == bare.author && read.isPlayable();
           });
}

QString levelLines(const Entry& level, qsizetype number) {
    // Without a title line, the last line of the notes above would be taken for one.
    const bool isNumber = level.title == QString::number(level.title.toUInt());
    const QString heading =
        isNumber || servesAsTitleLine(level.title) ? level.title : QString::number(number);
    const QString head =
        QString("\n%1\n\n").arg(heading) + boardLines(level) +
        (level.title.isEmpty() ? exactLine(u"Title", {}) : propertyLines(u"Title", level.title)) +
        propertyLines(u"Author", level.author);
    QString text = head + noteLines(level.notes, [&](const QString& lines) {
                       const Entry read = readBack(head + lines).levels.value(0);
                       return read.notes == level.notes && read.title == level.title &&
                              read.author == level.author;
                   });
    for (qsizetype index = 0; const Snapshot& block : level.blocksToWrite()) {
        text += moveLines(head, block, index++ < level.solutions.size() ? "Solution" : "Snapshot");
    }
    return text;
}

} // namespace

QByteArray writeSok(const Collection& collection) {
    QString text = ":: Sokoban levels in the SOK format, UTF-8\n" +
                   propertyLines(u"Collection", collection.title) +
                   propertyLines(u"Author", collection.author);
    text += noteLines(collection.notes, [&](const QString& lines) {
        const Collection read = readBack(text + lines);
        return read.notes == collection.notes && read.title == collection.title &&
               read.author == collection.author;
    });
    for (qsizetype number = 0; const Entry& level : collection.levels) {
        text += levelLines(level, ++number);
    }
    return text.toUtf8();
}

} // namespace quartet::sokoban
