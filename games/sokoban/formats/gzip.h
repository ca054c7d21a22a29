#pragma once

#include <QByteArray>

namespace quartet::sokoban {

bool isGzip(const QByteArray& bytes);

/// Throws InvalidData if the data is damaged, or unpacks to more than the limit.
QByteArray gunzip(const QByteArray& bytes);

} // namespace quartet::sokoban
