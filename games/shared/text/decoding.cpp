#include "games/shared/text/decoding.h"

#include "common/core/invalid_data.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <memory>
#include <uchardet.h>

namespace quartet {
namespace {

bool isKnown(const QByteArray& encoding) {
    return !encoding.isEmpty() && QStringDecoder(encoding.constData()).isValid();
}

QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+))");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
    // Files that are not what they declare are mostly those that declare UTF-8.
    return name.startsWith("utf", Qt::CaseInsensitive) ? QByteArray() : name.toLatin1();
}

/// A folder has one encoding on record, which may be that of another of its files.
bool couldBeIn(const QByteArray& bytes, const QByteArray& encoding) {
    const bool isWide = encoding.startsWith("UTF-16") || encoding.startsWith("UTF-32");
    return isKnown(encoding) && (isWide ? bytes.contains('\0') : !bytes.isValidUtf8());
}

/// By the file or by the player. Empty if neither says.
QByteArray statedEncoding(const QByteArray& bytes, const EncodingHints& hints) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    if (!hints.chosen.isEmpty()) {
        return hints.chosen.toLatin1();
    }
    const QByteArray declared = declaredEncoding(bytes);
    return isKnown(declared) && !bytes.isValidUtf8() ? declared : QByteArray();
}

QByteArray likelyEncoding(const QByteArray& bytes, const EncodingHints& hints) {
    if (QByteArray recorded = hints.recorded.toLatin1(); couldBeIn(bytes, recorded)) {
        return recorded;
    }
    if (bytes.isValidUtf8()) {
        return "UTF-8";
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    // ICU knows the Korean code page only by its other name.
    const QByteArray answer =
        QByteArray(uchardet_get_charset(detector.get())).replace("UHC", "windows-949");
    return isKnown(answer) ? answer : "UTF-8";
}

bool isInvisible(QChar character) {
    constexpr char16_t zeroWidthSpace = 0x200B;
    return character.category() == QChar::Other_Control || character.isNonCharacter() ||
           character == QChar::ByteOrderMark || character == zeroWidthSpace;
}

/// "\r\r\n" is what becomes of "\r\n" when Windows converts it once more, and so on.
bool startsAsWindowsLineEnd(QStringView text) {
    return text.startsWith(u"\r\n") || text.startsWith(u"\r\r\n") || text.startsWith(u"\r\r\r\n");
}

/// In one pass, since QString::replace() takes time by the square of the number of lines.
void tidy(QString& text) {
    QChar* kept = text.data();
    for (QStringView rest = text; !rest.isEmpty(); rest = rest.sliced(1)) {
        const QChar character = rest.front();
        if ((character >= u' ' && character <= u'~') || character == u'\n' || character == u'\t') {
            *kept++ = character;
        } else if (character == u'\r' && !startsAsWindowsLineEnd(rest)) {
            *kept++ = u'\n';
        } else if (!isInvisible(character)) {
            *kept++ = character.isSpace() ? QChar(u' ') : character;
        }
    }
    text.truncate(kept - text.constData());
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, const EncodingHints& hints) {
    if (!hints.chosen.isEmpty() && !isKnown(hints.chosen.toLatin1())) {
        throw InvalidData(Phrase("Text", "The encoding “%1” is unknown."),
                          hints.chosen.toStdString());
    }
    const QByteArray stated = statedEncoding(bytes, hints);
    const QByteArray encoding = stated.isEmpty() ? likelyEncoding(bytes, hints) : stated;
    QStringDecoder decoder(encoding.constData());
    QString text = decoder(bytes);
    tidy(text);
    return {text, QString::fromLatin1(encoding), stated.isEmpty() && encoding != "UTF-8"};
}

bool looksLikeText(const QByteArray& start) {
    // UTF-16 has zero bytes too, but not in runs as binary files do.
    return !start.contains(QByteArray(2, '\0')) || QStringConverter::encodingForData(start);
}

} // namespace quartet
