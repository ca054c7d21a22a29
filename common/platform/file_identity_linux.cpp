#include "common/platform/file_identity.h"

#include <QFile>

#include <sys/stat.h>

namespace quartet {

quint64 identityOf(const QString& path) {
    struct stat facts{};
    return stat(QFile::encodeName(path).constData(), &facts) == 0 ? facts.st_ino : 0;
}

} // namespace quartet
