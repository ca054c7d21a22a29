#include "common/storage/whole_file.h"

#include "common/core/invalid_data.h"
#include "common/storage/sqlite_names.h"

#include <QSaveFile>

namespace quartet {
namespace {

void check(bool hasWorked, const QFileDevice& file) {
    if (!hasWorked) {
        throw InvalidData(file.errorString().toStdString());
    }
}

void open(QFileDevice& file, QIODevice::OpenMode mode) {
    if (belongsToSqlite(QFileInfo(file.fileName()))) {
        throw InvalidData(Phrase("Files", "it is a database"));
    }
    check(file.open(mode), file);
}

void writeUncommitted(QSaveFile& file, const QByteArray& bytes) {
    open(file, QIODevice::WriteOnly);
    // Qt 6.4 would commit an empty file if its own flush met a full disk.
    check(file.write(bytes) == bytes.size() && file.flush(), file);
}

} // namespace

QByteArray readWholeFile(const QString& path, qint64 mostMebibytes) {
    QFile file(path);
    open(file, QIODevice::ReadOnly);
    const qint64 limit = mostMebibytes * 1024 * 1024;
    QByteArray bytes = file.read(limit + 1);
    check(file.error() == QFile::NoError, file);
    if (bytes.size() > limit) {
        throw InvalidData(Phrase("Files", "it is larger than the limit of %1 MiB"), mostMebibytes);
    }
    return bytes;
}

void replaceFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    writeUncommitted(file, bytes);
    check(file.commit(), file);
}

void checkReplaceable(const QString& path) {
    QSaveFile file(path);
    writeUncommitted(file, "\n"); // A full disk still has room for an empty file.
}

} // namespace quartet
