#include "games/sokoban/formats/exact_text.h"
#include "games/sokoban/formats/writer.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

// SLC has no place for a level's notes and solutions. They go into attributes, because some
// programs take every child of a `Level` for a row, while all pass over attributes they do not
// know.

namespace quartet::sokoban {
namespace {

/// `shown` is for other programs, and must be plain text.
void writeAttribute(QXmlStreamWriter& xml, const QString& name, const QString& value,
                    const QString& shown) {
    if (!shown.isEmpty()) {
        xml.writeAttribute(name, shown);
    }
    if (shown != value) {
        xml.writeAttribute(name + exactSuffix.toString(), escaped(value));
    }
}

void writeAttribute(QXmlStreamWriter& xml, const QString& name, const QString& value) {
    writeAttribute(xml, name, value, plainText(value));
}

void writeElement(QXmlStreamWriter& xml, const QString& name, const QString& value,
                  const QString& shown) {
    xml.writeStartElement(name);
    if (shown != value) {
        xml.writeAttribute(exactSuffix.toString(), escaped(value));
    }
    xml.writeCharacters(shown);
    xml.writeEndElement();
}

/// A line in each attribute for every solution and snapshot.
void writeMoves(QXmlStreamWriter& xml, const Entry& level) {
    QStringList moves;
    QStringList notes;
    for (const Snapshot& block : level.blocksToWrite()) {
        moves << escaped(block.title) + u':' + block.moves;
        notes << escaped(block.notes);
    }
    xml.writeAttribute("Solutions", moves.join(u'\n'));
    if (notes.count(QString()) < notes.size()) {
        xml.writeAttribute("SolutionNotes", notes.join(u'\n'));
    }
}

/// The reader puts `Email` and `Url` at the end of the notes.
void writeDescription(QXmlStreamWriter& xml, QString notes) {
    QList<std::pair<QString, QString>> addresses;
    for (const QString name : {"Url", "Email"}) {
        const QRegularExpression last(QString(R"((?s)(?:\A|(?<=.)\n)%1: ([!-~]+)\z)").arg(name));
        if (const QRegularExpressionMatch match = last.match(notes); match.hasMatch()) {
            addresses.prepend({name, match.captured(1)});
            notes.truncate(match.capturedStart());
        }
    }
    writeElement(xml, "Description", notes, plainText(notes));
    for (const auto& [name, address] : std::as_const(addresses)) {
        xml.writeTextElement(name, address);
    }
}

void writeLevel(QXmlStreamWriter& xml, const Entry& level, qsizetype number) {
    xml.writeStartElement("Level");
    const QString id = plainText(level.title);
    writeAttribute(xml, "Id", level.title, id.isEmpty() ? QString::number(number) : id);
    xml.writeAttribute("Width", QString::number(level.size.width));
    xml.writeAttribute("Height", QString::number(level.size.height));
    writeAttribute(xml, "Copyright", level.author);
    writeAttribute(xml, "Notes", level.notes);
    if (level.isPlayable() && level.hasMoves()) {
        writeMoves(xml, level);
    }
    for (const QString& row : level.rowsToWrite()) {
        writeElement(xml, "L", row, isPlainLine(row) ? row : plainText(row));
    }
    xml.writeEndElement();
}

} // namespace

QByteArray writeSlc(const Collection& collection) {
    GridSize largest;
    for (const Entry& level : collection.levels) {
        largest = {std::max(largest.width, level.size.width),
                   std::max(largest.height, level.size.height)};
    }
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("SokobanLevels");
    writeElement(xml, "Title", collection.title, plainText(collection.title));
    writeDescription(xml, collection.notes);
    xml.writeStartElement("LevelCollection");
    writeAttribute(xml, "Copyright", collection.author);
    xml.writeAttribute("MaxWidth", QString::number(largest.width));
    xml.writeAttribute("MaxHeight", QString::number(largest.height));
    for (qsizetype index = 0; index < collection.levels.size(); ++index) {
        writeLevel(xml, collection.levels[index], index + 1);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace quartet::sokoban
