#include "games/sokoban/formats/source.h"

#include "games/sokoban/formats/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/gzip.h"
#include "games/sokoban/formats/limits.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <map>

namespace quartet::sokoban {
namespace {

[[noreturn]] void refuseToRead(const QFile& file) {
    refuse(FileMessages::tr("Cannot read %1: %2")
               .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
}

QByteArray readAtMost(QFile& file, qsizetype room) {
    constexpr qint64 pieceSize = 1 << 16;
    QByteArray bytes;
    // A pipe has no size, and perhaps no end.
    while (std::max(file.size(), bytes.size()) <= room) {
        const QByteArray piece = file.read(pieceSize);
        if (file.error() != QFile::NoError) {
            refuseToRead(file);
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes += piece;
    }
    refuse(beyond(Limit::Bytes));
}

/// Sorts as numbers do. QCollator would make the order, and so the levels' numbers, depend on the
/// locale, and has no numeric mode in the C locale.
QString naturalSortKey(const QString& name) {
    constexpr qsizetype numberWidth = 20;
    static const QRegularExpression part(R"((\d+)|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : part.globalMatch(name.toCaseFolded())) {
        key += match.hasCaptured(1) ? match.captured().rightJustified(numberWidth, u'0')
                                    : match.captured();
    }
    return key;
}

QList<SourceFile> filesIn(const QDir& folder) {
    if (!folder.isReadable()) {
        refuse(FileMessages::tr("Cannot read the folder %1.")
                   .arg(QDir::toNativeSeparators(folder.path())));
    }
    std::multimap<QString, QString> names;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        names.emplace(naturalSortKey(name), name);
    }
    QList<SourceFile> files;
    qsizetype room = mostBytes;
    for (const auto& [key, name] : names) {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::ReadOnly)) {
            refuseToRead(file);
        }
        if (const QByteArray start = file.peek(512); isGzip(start) || looksLikeText(start)) {
            files.append({name, readAtMost(file, room)});
            room -= files.back().bytes.size();
        }
    }
    return files;
}

} // namespace

Source sourceAt(const QString& fileOrFolder) {
    const QFileInfo info(fileOrFolder);
    if (info.isDir()) {
        const QDir folder(QDir::cleanPath(info.absoluteFilePath()));
        return {folder.dirName(), true, filesIn(folder)};
    }
    QFile file(fileOrFolder);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseToRead(file);
    }
    return {stemOf(info.fileName()), false, {{info.fileName(), readAtMost(file, mostBytes)}}};
}

QString stemOf(const QString& fileName) {
    static const QRegularExpression suffix(R"((?<=.)(?:\.[a-z]{3})?(?:\.gz)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(suffix);
}

void saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4 would commit an empty file if its own flush met a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        refuse(FileMessages::tr("Cannot write %1: %2")
                   .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace quartet::sokoban
