#pragma once

#include "common/core/invalid_data.h"

#include <QByteArray>

#include <cstdint>
#include <optional>

/// libFuzzer calls this with each input. A crash, a sanitizer's report or an exception is a
/// finding.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace quartet::fuzzing {

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

inline void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken promise: %s", promise);
    }
}

/// What `read` returns, or nothing if it refuses its input as a parser should.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InvalidData& error) {
        require(*error.what() != '\0', "a refusal names its cause");
        return std::nullopt;
    }
}

} // namespace quartet::fuzzing
