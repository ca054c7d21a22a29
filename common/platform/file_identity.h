#pragma once

#include <QString>

namespace quartet {

/// Changes when another file takes the place of one that is open. 0 if there is none.
quint64 identityOf(const QString& path);

} // namespace quartet
