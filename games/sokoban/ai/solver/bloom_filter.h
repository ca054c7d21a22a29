#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <vector>

namespace quartet::sokoban::solver {

/// A set of random keys with one bit for each. It may claim a key that it was never given, so it
/// can guide a search, but not prune it.
class BloomFilter {
public:
    BloomFilter(std::size_t mostBytes, std::pmr::memory_resource* memory)
        : words_(std::bit_floor(std::max<std::size_t>(1, mostBytes / sizeof(Word))), memory),
          mask_(words_.size() - 1) {}

    bool contains(std::uint64_t key) const { return (words_[placeOf(key)] & bitOf(key)) != 0; }
    /// Returns whether the key is new.
    bool insert(std::uint64_t key) {
        const bool isNew = !contains(key);
        words_[placeOf(key)] |= bitOf(key);
        count_ += isNew ? 1 : 0;
        return isNew;
    }
    /// Whether it claims more than one in eight of the keys that it was never given.
    bool isCrowded() const { return count_ > words_.size() * wordBits / 8; }
    void clear() {
        std::ranges::fill(words_, 0);
        count_ = 0;
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;

    std::size_t placeOf(std::uint64_t key) const { return key / wordBits & mask_; }
    static Word bitOf(std::uint64_t key) { return Word{1} << key % wordBits; }

    std::pmr::vector<Word> words_;
    std::size_t mask_;
    std::size_t count_ = 0;
};

} // namespace quartet::sokoban::solver
