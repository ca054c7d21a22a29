#include "games/sokoban/formats/exact_text.h"

namespace quartet::sokoban {
namespace {

/// Half a surrogate pair is not: UTF-8 cannot hold it, and Qt writes broken XML for it.
bool isPlainAt(QStringView text, qsizetype index) {
    const QChar character = text[index];
    if (character.isHighSurrogate()) {
        return index + 1 < text.size() && text[index + 1].isLowSurrogate();
    }
    if (character.isLowSurrogate()) {
        return index > 0 && text[index - 1].isHighSurrogate();
    }
    return character == u' ' || (character.isPrint() && !character.isSpace());
}

} // namespace

QString plainText(const QString& text) {
    QString plain;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (isPlainAt(text, index) || character == u'\n') {
            plain += character;
        } else if (character.isSpace()) {
            plain += u' ';
        }
    }
    return plain.trimmed();
}

bool isPlainLine(const QString& text) {
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (!isPlainAt(text, index)) {
            return false;
        }
    }
    return true;
}

QString escaped(const QString& text) {
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (isPlainAt(text, index) && character != u'%') {
            result += character;
            continue;
        }
        result += u'%' + QString::number(character.unicode(), 16).toUpper().rightJustified(4, u'0');
    }
    return result;
}

QString unescaped(QStringView text) {
    constexpr qsizetype codeLength = 4;
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        bool isCode = text[index] == u'%' && index + codeLength < text.size();
        const ushort code = isCode ? text.sliced(index + 1, codeLength).toUShort(&isCode, 16) : 0;
        result += isCode ? QChar(code) : text[index];
        index += isCode ? codeLength : 0;
    }
    return result;
}

} // namespace quartet::sokoban
