#pragma once

#include <stdexcept>

namespace quartet {

/// Input that cannot be used: a set-up, a level, a replay. The message names the cause.
class InvalidData : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace quartet
