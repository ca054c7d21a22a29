#include "games/sokoban/formats/decoding.h"

#include "games/sokoban/formats/faults.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <memory>
#include <uchardet.h>

namespace quartet::sokoban {
namespace {

constexpr const char* western = "windows-1252";

bool isHigh(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool isKnown(const QByteArray& encoding) {
    return !encoding.isEmpty() && QStringDecoder(encoding.constData()).isValid();
}

/// From a byte-order mark, or from the zero bytes that ASCII has in UTF-16. Else empty.
QByteArray evidentEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    const qsizetype pairs = std::min<qsizetype>(bytes.size(), 4096) / 2;
    qsizetype littleEndian = 0;
    qsizetype bigEndian = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        littleEndian += bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0 ? 1 : 0;
        bigEndian += bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0 ? 1 : 0;
    }
    if (std::max(littleEndian, bigEndian) * 2 <= pairs) {
        return {};
    }
    return littleEndian > bigEndian ? "UTF-16LE" : "UTF-16BE";
}

QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+))");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
    // Files that are not what they declare are mostly those that declare UTF-8.
    return name.startsWith("utf", Qt::CaseInsensitive) ? QByteArray() : name.toLatin1();
}

/// The first lines that are not ASCII. The boards between them would only mislead a guess.
QByteArray sampleOf(const QByteArray& bytes) {
    constexpr qsizetype enough = 65'536;
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    QByteArray sample;
    for (const char* start = bytes.begin(); start != bytes.end() && sample.size() < enough;) {
        const char* const end = std::find_if(start, bytes.end(), isLineEnd);
        if (std::any_of(start, end, isHigh)) {
            sample.append(start, std::min<qsizetype>(end - start, enough)).append('\n');
        }
        start = std::find_if_not(end, bytes.end(), isLineEnd);
    }
    return sample;
}

/// True of UTF-8 into which a few bytes of something else were pasted.
bool isNearlyUtf8(const QByteArray& sample) {
    const QString text = QString::fromUtf8(sample);
    const qsizetype bad = text.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(text, [](QChar unit) { return unit.unicode() >= 0x80; }) > 5 * bad;
}

QByteArray statisticalGuess(const QByteArray& sample) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(),
                         static_cast<std::size_t>(sample.size()));
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

QByteArray guessedEncoding(const QByteArray& sample) {
    const QString bytes = QString::fromLatin1(sample);
    const auto shows = [&](const char* pattern) {
        return QRegularExpression(pattern).match(bytes).hasMatch();
    };
    if (shows(R"((?m)^(?=.*#)[-#@+$*._ >\xA0]+$)")) {
        return western; // Rows with non-breaking spaces, which other encodings would garble.
    }
    // Often a name or a title is all there is to go by, and statistics need more than that.
    constexpr int fewBytes = 64;
    if (std::ranges::count_if(sample, isHigh) < fewBytes) {
        if (shows(R"((?:[\x82\x83][\x40-\xF1]){2})")) {
            return "Shift_JIS"; // Kana.
        }
        if (!shows(R"([\x80-\xFF]{3}|(?<![A-Za-z])[\x80-\xFF]{2}(?![A-Za-z]))")) {
            return western; // Accents and signs among plain letters.
        }
        if (shows(R"(^(?:[\x00-\x7F]++|[\xA1-\xA3\xB0-\xD7][\xA1-\xFE])*+$)")) {
            return "GB18030"; // Only the commonest Chinese characters.
        }
    }
    const QByteArray guess = statisticalGuess(sample);
    return isKnown(guess) ? guess : QByteArray(western);
}

QByteArray encodingOf(const QByteArray& bytes, const QString& chosen) {
    if (!chosen.isEmpty() && !isKnown(chosen.toLatin1())) {
        refuse(FileMessages::tr("The encoding “%1” is unknown.").arg(chosen));
    }
    if (QByteArray evident = evidentEncoding(bytes); !evident.isEmpty()) {
        return evident;
    }
    if (!chosen.isEmpty()) {
        return chosen.toLatin1();
    }
    if (bytes.isValidUtf8()) {
        return "UTF-8";
    }
    if (QByteArray declared = declaredEncoding(bytes); isKnown(declared)) {
        return declared;
    }
    const QByteArray sample = sampleOf(bytes);
    if (isNearlyUtf8(sample)) {
        return "UTF-8";
    }
    // A Qt that was built without ICU knows no legacy encoding but Latin-1.
    const QByteArray guess = guessedEncoding(sample);
    return isKnown(guess) ? guess : QByteArray("ISO-8859-1");
}

bool isInvisible(QChar character) {
    constexpr char16_t zeroWidthSpace = 0x200B;
    return character.category() == QChar::Other_Control || character.isNonCharacter() ||
           character == QChar::ByteOrderMark || character == zeroWidthSpace;
}

void tidy(QString& text) {
    // "\r\r\n" is what becomes of "\r\n" when Windows converts it once more.
    if (text.contains(u'\r')) {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    }
    QChar* kept = text.data();
    for (const QChar character : std::as_const(text)) {
        if ((character >= u' ' && character <= u'~') || character == u'\n' || character == u'\t') {
            *kept++ = character;
        } else if (!isInvisible(character)) {
            *kept++ = character.isSpace() ? QChar(u' ') : character;
        }
    }
    text.truncate(kept - text.constData());
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, const QString& chosenEncoding) {
    const QByteArray encoding = encodingOf(bytes, chosenEncoding);
    QStringDecoder decoder(encoding.constData());
    QString text = decoder(bytes);
    tidy(text);
    return {text, QString::fromLatin1(encoding)};
}

bool looksLikeText(const QByteArray& start) {
    return !start.contains('\0') || !evidentEncoding(start).isEmpty();
}

} // namespace quartet::sokoban
