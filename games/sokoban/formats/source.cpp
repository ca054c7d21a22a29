#include "games/sokoban/formats/source.h"

#include "common/storage/cause.h"
#include "common/storage/sqlite_names.h"
#include "common/storage/whole_file.h"
#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/folder_listing.h"
#include "games/sokoban/formats/gzip.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/zip.h"

#include <QDir>
#include <QRegularExpression>

#include <cerrno>
#include <fstream>

namespace quartet::sokoban {
namespace {

[[noreturn]] void refuseToRead(const QString& path, const QString& cause) {
    refuse(FileMessages::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

[[noreturn]] void refuseToWrite(const QString& path, const QString& cause) {
    refuse(FileMessages::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

constexpr qsizetype pieceSize = 1 << 16;

QByteArray readWhole(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseToRead(path, file.errorString());
    }
    QByteArray bytes;
    // A pipe has no size, and perhaps no end.
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray piece = file.read(pieceSize);
        if (file.error() != QFile::NoError) {
            refuseToRead(path, file.errorString());
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes += piece;
    }
    refuse(beyond(Limit::Bytes));
}

void addFilesIn(const std::filesystem::path& folder, const QString& database,
                QList<SourceFile>& files, qsizetype& room) {
    for (const ListedFile& file : listFolder(folder, std::filesystem::file_type::regular)) {
        if (belongsToSqlite(file.path, database)) {
            continue;
        }
        if (const auto bytes = readIfText(file.path, room); bytes && !isZip(*bytes)) {
            files.append({file.name, *bytes});
            room -= bytes->size();
        }
    }
}

QList<SourceFile> filesIn(const QDir& folder, const QString& database) {
    QList<SourceFile> files;
    qsizetype room = mostBytes;
    addFilesIn(folder.filesystemPath(), database, files, room);
    if (files.isEmpty()) {
        FolderWalk walk(folder);
        for (auto next = walk.next(); next; next = walk.next()) {
            addFilesIn(next->path, database, files, room);
        }
    }
    return files;
}

} // namespace

bool mayHoldLevels(const QByteArray& start) {
    return isGzip(start) || isZip(start) || looksLikeText(start);
}

/// Through a stream, since QFile cannot name a file whose name is not UTF-8.
std::optional<QByteArray> readIfText(const std::filesystem::path& path, qsizetype room) {
    constexpr qsizetype sampleSize = 512;
    std::ifstream stream(path, std::ios::binary);
    const auto next = [&](qsizetype size) {
        QByteArray piece(size, Qt::Uninitialized);
        if (!stream.is_open() || stream.read(piece.data(), size).bad()) {
            refuseToRead(QFileInfo(path).filePath(), qt_error_string(errno));
        }
        piece.truncate(stream.gcount());
        return piece;
    };
    QByteArray bytes = next(sampleSize);
    if (!mayHoldLevels(bytes)) {
        return std::nullopt;
    }
    while (stream && bytes.size() <= room) {
        bytes += next(pieceSize);
    }
    if (bytes.size() > room) {
        refuse(beyond(Limit::Bytes));
    }
    return bytes;
}

Source sourceAt(const QString& fileOrFolder, const QString& database) {
    const QFileInfo info(fileOrFolder);
    if (info.isDir()) {
        const QDir folder(QDir::cleanPath(info.absoluteFilePath()));
        return {folder.dirName(), true, filesIn(folder, database)};
    }
    if (belongsToSqlite(info, database)) {
        refuseToRead(fileOrFolder, FileMessages::tr("it is a database, not a level file"));
    }
    return {stemOf(info.fileName()), false, {{info.fileName(), readWhole(fileOrFolder)}}};
}

QString stemOf(const QString& fileName) {
    static const QRegularExpression suffix(R"((?<=.)(?:\.[a-z]{3})?(?:\.gz)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(suffix);
}

void saveFile(const QString& path, const QByteArray& bytes) {
    try {
        replaceFile(path, bytes);
    } catch (const InvalidData& error) {
        refuseToWrite(path, causeOf(error));
    }
}

void checkSavable(const QString& path) {
    try {
        checkReplaceable(path);
    } catch (const InvalidData& error) {
        refuseToWrite(path, causeOf(error));
    }
}

} // namespace quartet::sokoban
