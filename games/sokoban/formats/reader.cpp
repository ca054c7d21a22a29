#include "games/sokoban/formats/reader.h"

#include "common/storage/cause.h"
#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/gzip.h"
#include "games/sokoban/formats/level_builder.h"
#include "games/sokoban/formats/slc_reader.h"
#include "games/sokoban/formats/sok_reader.h"
#include "games/sokoban/formats/zip.h"

#include <QStringDecoder>

#include <algorithm>

namespace quartet::sokoban {
namespace {

/// Returns a collection without levels for a file that has none.
Collection readFile(const QByteArray& bytes, const EncodingHints& hints, ReadQuota& quota) {
    if (bytes.size() > mostBytes) {
        refuse(beyond(Limit::Bytes));
    }
    const QByteArray unpacked = isGzip(bytes) ? gunzip(bytes) : bytes;
    quota.spendOnBytes(unpacked.size());
    DecodedText decoded = decodeText(unpacked, hints);
    Collection collection = isSlc(decoded.text) ? readSlc(std::move(decoded.text), quota)
                                                : readSok(decoded.text, quota, Boardless::Skip);
    collection.encoding = decoded.encoding;
    collection.isEncodingGuessed = decoded.isGuess;
    return collection;
}

/// What a file said of itself goes to its levels, since the folder is now the collection.
void append(Collection& folder, Collection file, const QString& fileName) {
    if (file.levels.size() == 1) {
        Entry& level = file.levels.front();
        if (level.title.isEmpty()) {
            level.title = file.title.isEmpty() ? stemOf(fileName) : file.title;
        }
    }
    if (!file.notes.isEmpty()) {
        Entry& first = file.levels.front();
        first.notes = (file.notes + "\n\n" + first.notes).trimmed();
    }
    const QString game = otherGameIn(file.notes);
    for (Entry& level : file.levels) {
        if (!game.isEmpty() && otherGameIn(level.notes).isEmpty()) { // Or an export would lose it.
            level.notes = QString("Game: %1\n%2").arg(game, level.notes).trimmed();
        }
        level.author = level.author.isEmpty() ? file.author : level.author;
        if (!level.isPlayable()) {
            level.problem = fileName + ": " + level.problem;
        }
    }
    folder.levels << file.levels;
}

/// Empty if the files differ, apart from those in UTF-8, since no one record would fit them all.
QString commonEncoding(QSet<QString> encodings) {
    encodings -= {"", "UTF-8"};
    return encodings.size() > 1 ? QString() : encodings.values().value(0, "UTF-8");
}

/// A file that cannot be read stands in the folder as one unplayable level.
Collection readFileOfFolder(const SourceFile& file, const EncodingHints& hints, ReadQuota& quota) {
    try {
        return readFile(file.bytes, hints, quota);
    } catch (const InvalidData& error) {
        if (quota.hasRunOut()) {
            throw;
        }
        return {.levels = {Entry{.problem = causeOf(error)}}};
    }
}

Reading readFolder(const Source& source, const EncodingHints& hints) {
    Reading reading;
    QList<Entry>& levels = reading.collection.levels;
    ReadQuota quota;
    QHash<QString, qsizetype> singleLevels;
    QList<SourceFile> others;
    QSet<QString> encodings;
    for (const SourceFile& file : source.files) {
        Collection part = readFileOfFolder(file, hints, quota);
        if (part.levels.isEmpty()) {
            others << file;
            continue;
        }
        if (part.levels.size() == 1) {
            singleLevels.insert(stemOf(file.name), levels.size());
        }
        encodings << part.encoding;
        reading.collection.isEncodingGuessed |= part.isEncodingGuessed;
        append(reading.collection, std::move(part), file.name);
        reading.usedFiles << file.name;
    }
    reading.collection.encoding = commonEncoding(encodings);
    // Some programs keep the solution of `level.sok` beside it, in `level.sol`.
    for (const SourceFile& file : std::as_const(others)) {
        const auto index = singleLevels.constFind(stemOf(file.name));
        if (index != singleLevels.cend() && !file.bytes.trimmed().isEmpty() &&
            SolutionChecker(levels[*index], quota)
                    .offer(file.name, decodeText(file.bytes, {}).text, 0) !=
                SolutionChecker::Verdict::Refused) {
            reading.usedFiles << file.name;
        }
    }
    return reading;
}

void checkForBoards(const Collection& collection, const QString& whenEmpty) {
    if (collection.levels.isEmpty()) {
        refuse(whenEmpty);
    }
    // Such as a file whose one board is beyond the limits.
    if (std::ranges::all_of(collection.levels, &std::string::empty, &Entry::rows)) {
        refuse(collection.levels.front().problem);
    }
}

Collection readZip(const QByteArray& bytes, const EncodingHints& hints) {
    Source source;
    for (const ZipMember& member : unzip(bytes)) {
        if (!member.fault.isEmpty()) {
            refuse(member.file.name + ": " + member.fault);
        }
        if (isGzip(member.file.bytes) || looksLikeText(member.file.bytes)) {
            source.files << member.file;
        }
    }
    Collection collection = readFolder(source, hints).collection;
    checkForBoards(collection, FileMessages::tr("There is no Sokoban level in it."));
    return collection;
}

Collection readLoneFile(const QByteArray& bytes, const EncodingHints& hints) {
    if (isZip(bytes)) {
        return readZip(bytes, hints);
    }
    ReadQuota quota;
    Collection collection = readFile(bytes, hints, quota);
    checkForBoards(collection, FileMessages::tr("There is no Sokoban level in it."));
    return collection;
}

} // namespace

Collection readCollection(const QByteArray& bytes, const QString& encoding) {
    return readLoneFile(bytes, {.chosen = encoding});
}

Reading readSource(const Source& source, const QString& encoding, const QString& recordedEncoding) {
    const EncodingHints hints{encoding, recordedEncoding};
    Reading reading;
    if (source.isFolder || source.files.size() != 1) {
        reading = readFolder(source, hints);
        checkForBoards(reading.collection,
                       FileMessages::tr("There is no Sokoban level in the folder's files."));
    } else {
        const SourceFile& file = source.files.front();
        reading = {readLoneFile(file.bytes, hints), {file.name}};
    }
    if (reading.collection.title.isEmpty()) {
        reading.collection.title = source.name;
    }
    return reading;
}

Collection readCollectionAt(const QString& fileOrFolder, const QString& encoding) {
    return readSource(sourceAt(fileOrFolder), encoding).collection;
}

QStringList offeredEncodings() {
    QStringList names{"UTF-8",        "windows-1252", "ISO-8859-1", "windows-1250",
                      "windows-1251", "KOI8-R",       "GB18030",    "Big5",
                      "Shift_JIS",    "EUC-JP",       "windows-949"};
    names.removeIf([](const QString& name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

} // namespace quartet::sokoban
