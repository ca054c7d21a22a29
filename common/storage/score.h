#pragma once

#include "common/core/setup.h"
#include "common/core/simulation.h"

#include <QDateTime>

namespace quartet {

/// A line of the records. Its replay stays in the database until asked for.
struct Score {
    qint64 id = 0;
    Category category;
    Result standing;
    QDateTime finishedAt;
    /// Empty for the guest.
    QString profile{};
};

} // namespace quartet
