#include "games/sokoban/formats/exact_text.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

bool isPlain(QChar character) {
    return character == u' ' || character.isSurrogate() ||
           (character.isPrint() && !character.isSpace());
}

} // namespace

QString plainText(const QString& text) {
    QString plain;
    for (const QChar character : text) {
        if (isPlain(character) || character == u'\n') {
            plain += character;
        } else if (character.isSpace()) {
            plain += u' ';
        }
    }
    return plain.trimmed();
}

bool isPlainLine(const QString& text) {
    return std::ranges::all_of(text, isPlain);
}

QString escaped(const QString& text) {
    QString result;
    for (const QChar character : text) {
        if (isPlain(character) && character != u'%') {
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
