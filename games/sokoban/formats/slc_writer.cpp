#include "games/sokoban/formats/exact_text.h"
#include "games/sokoban/formats/writer.h"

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

void writeLevel(QXmlStreamWriter& xml, const Entry& level, qsizetype number) {
    xml.writeStartElement("Level");
    const QString id = plainText(level.title);
    writeAttribute(xml, "Id", level.title, id.isEmpty() ? QString::number(number) : id);
    xml.writeAttribute("Width", QString::number(level.size.width));
    xml.writeAttribute("Height", QString::number(level.size.height));
    writeAttribute(xml, "Copyright", level.author);
    writeAttribute(xml, "Notes", level.notes);
    if (level.isPlayable() && !level.solutions.isEmpty()) {
        const Board board = level.board();
        for (qsizetype index = 0; index < level.solutions.size(); ++index) {
            const QString name = QString("Solution%1").arg(index + 1);
            writeAttribute(xml, name + "Title", level.solutions[index].title);
            xml.writeAttribute(name, lurdOf(board, level.solutions[index].moves));
        }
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
    writeElement(xml, "Description", collection.notes, plainText(collection.notes));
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
