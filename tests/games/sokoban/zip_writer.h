#pragma once

#include "games/sokoban/formats/source.h"

#include <QFile>

#include <zip.h>

namespace quartet::testing {

/// The files' names may have folders.
inline void writeZip(const QString& path, const QList<sokoban::SourceFile>& files) {
    zip_t* archive =
        zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        zip_file_add(archive, name.toUtf8().constData(),
                     zip_source_buffer(archive, bytes.constData(),
                                       static_cast<zip_uint64_t>(bytes.size()), 0),
                     ZIP_FL_ENC_UTF_8);
    }
    zip_close(archive);
}

} // namespace quartet::testing
