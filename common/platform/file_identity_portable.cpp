#include "common/platform/file_identity.h"

#include <QDateTime>
#include <QFileInfo>

namespace quartet {

quint64 identityOf(const QString& path) {
    const QDateTime birth = QFileInfo(path).birthTime();
    return birth.isValid() ? static_cast<quint64>(birth.toMSecsSinceEpoch()) : 0;
}

} // namespace quartet
