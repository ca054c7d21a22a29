#include "common/cli/plain_text.h"

#include "common/platform/terminal.h"

#include <QList>

namespace quartet::cli {
namespace {

bool steers(QChar character) {
    switch (character.direction()) {
    case QChar::DirLRE:
    case QChar::DirRLE:
    case QChar::DirLRO:
    case QChar::DirRLO:
    case QChar::DirPDF:
    case QChar::DirLRI:
    case QChar::DirRLI:
    case QChar::DirFSI:
    case QChar::DirPDI:
        return true;
    default:
        return character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
               character == QChar::ParagraphSeparator;
    }
}

} // namespace

QString plainText(const QString& text) {
    QString plain;
    plain.reserve(text.size());
    for (const QChar character : text) {
        if (steers(character)) {
            plain += QString::asprintf("\\u%04x", unsigned{character.unicode()});
        } else {
            plain += character;
        }
    }
    return plain;
}

qsizetype widthOf(const QString& text) {
    qsizetype width = 0;
    for (const char32_t character : text.toUcs4()) {
        width += columnsOf(character);
    }
    return width;
}

} // namespace quartet::cli
