#pragma once

#include <QString>

namespace quartet::sokoban {

/// What text such as `2(3(#-)#)` stands for: a count repeats the next character or group.
struct RunLengths {
    enum class Fault { None, Malformed, TooDeep };

    Fault fault = Fault::None;
    /// Stops growing at a value far beyond every limit.
    qint64 length = 0;
};

/// Takes no memory, so that a text can be refused before it is expanded.
RunLengths measureRunLengths(QStringView text);

/// Only for a text that was measured without a fault, and found short enough.
QString expandRunLengths(QStringView text);

} // namespace quartet::sokoban
