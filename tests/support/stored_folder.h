#pragma once

#include "common/storage/data_folder.h"
#include "tests/support/files.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace quartet::testing {

/// A copy of a data folder among the fixtures, since opening may upgrade it.
class StoredFolder : public QTemporaryDir {
public:
    explicit StoredFolder(const QString& name = "v1") {
        const QDir original(QUARTET_FIXTURES "/" + name);
        for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString copy = filePath(original.relativeFilePath(files.next()));
            QDir().mkpath(QFileInfo(copy).path());
            writeFile(copy, contentsOf(files.filePath()));
        }
    }

    QString databaseFile() const { return DataFolder{path()}.databaseFile(); }
};

} // namespace quartet::testing
