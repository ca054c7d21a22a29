#pragma once

#include <QString>

#include <stdexcept>

namespace quartet::cli {

/// Whoever read the output has had enough, as `head` does. That is no cause for a complaint.
class OutputClosed : public std::runtime_error {
public:
    OutputClosed() : std::runtime_error("the output has been closed") {}
};

/// Writes to standard output at once; nothing else may, or a failure would go unseen.
/// Throws OutputClosed, or std::system_error for any other failure.
void print(const QString& text);
/// Writes to standard error, where a failure has nowhere to be reported.
void printAside(const QString& text);

} // namespace quartet::cli
