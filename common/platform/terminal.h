#pragma once

/// What differs between systems about terminals and pipes.
namespace quartet::cli {

/// How many columns of a terminal the character takes.
int columnsOf(char32_t character);

/// From now on, writing to a pipe that nobody reads fails, and does not end the process at once.
void surviveClosedPipes();
/// Whether standard output is such a pipe, where the system can tell without a write.
bool outputHasNoReader();
/// Ends the process as such a write would have, where the system has a way. Shells pass over it.
void endAsByClosedPipe();

} // namespace quartet::cli
