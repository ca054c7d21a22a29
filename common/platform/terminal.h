#pragma once

/// What differs between systems about terminals.
namespace quartet::cli {

bool errorsGoToTerminal();

} // namespace quartet::cli
