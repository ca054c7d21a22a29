#pragma once

#include "common/core/invalid_data.h"

#include <QCoreApplication>

namespace quartet::sokoban {

/// The context in which messages about level files are translated.
class FileMessages {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::FileMessages)
};

[[noreturn]] inline void refuse(const QString& cause) {
    throw InvalidData(cause.toStdString());
}

/// The message, led by its line unless that is 0.
inline QString atLine(int line, const QString& message) {
    return line > 0 ? FileMessages::tr("Line %1: %2").arg(line).arg(message) : message;
}

} // namespace quartet::sokoban
