#pragma once

#include "common/core/record.h"

#include <QByteArray>

namespace quartet {

/// A record as JSON, the same in the database and in a file. See docs/data.md.
QByteArray writeReplay(const Record& record);

/// Takes UTF-8, or any Unicode encoding with a byte-order mark. Throws InvalidData.
Record readReplay(const QByteArray& bytes);

} // namespace quartet
