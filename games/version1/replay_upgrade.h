#pragma once

#include <QJsonObject>

namespace quartet::version1 {

/// A replay of version 1 as version 2. Throws InvalidData.
QJsonObject upgradeReplay(QJsonObject replay);

} // namespace quartet::version1
