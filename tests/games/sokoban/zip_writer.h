#pragma once

#include "games/sokoban/formats/source.h"

#include <QFile>

#include <minizip/zip.h>

namespace quartet::testing {

/// The files' names may have folders.
inline void writeZip(const QString& path, const QList<sokoban::SourceFile>& files) {
    zipFile archive = zipOpen(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : files) {
        zipOpenNewFileInZip(archive, name.toUtf8().constData(), nullptr, nullptr, 0, nullptr, 0,
                            nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION);
        zipWriteInFileInZip(archive, bytes.constData(), static_cast<unsigned>(bytes.size()));
        zipCloseFileInZip(archive);
    }
    zipClose(archive, nullptr);
}

} // namespace quartet::testing
