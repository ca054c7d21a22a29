#pragma once

#include <algorithm>
#include <cstddef>
#include <thread>

namespace quartet::sokoban::solver {

/// So many threads, or with 0 one for each core, but no more than the memory is enough for.
inline int affordableThreads(int wanted, std::size_t memory) {
    constexpr std::size_t leastMemoryPerThread = std::size_t{16} << 20U;
    const std::size_t count =
        wanted > 0 ? static_cast<std::size_t>(wanted) : std::thread::hardware_concurrency();
    return std::max(1, static_cast<int>(std::min(count, memory / leastMemoryPerThread)));
}

} // namespace quartet::sokoban::solver
