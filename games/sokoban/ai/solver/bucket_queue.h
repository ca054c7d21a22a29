#pragma once

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <vector>

namespace quartet::sokoban::solver {

/// A priority queue that takes constant time, for priorities that lie close together. The lowest
/// comes first, and among equals the latest.
template <typename Value>
class BucketQueue {
public:
    explicit BucketQueue(std::pmr::memory_resource* memory) : entries_(memory), heads_(memory) {}

    bool empty() const { return lowest_ == heads_.size(); }
    Value& top() { return heads_[lowest_]->value; }
    int topPriority() const { return firstPriority_ + static_cast<int>(lowest_); }

    void push(int priority, const Value& value) { link(priority, entries_.emplace_back(value)); }
    /// The value stays where it is until clear().
    void pop() {
        heads_[lowest_] = heads_[lowest_]->next;
        while (!empty() && heads_[lowest_] == nullptr) {
            ++lowest_;
        }
    }
    /// Gives the top another priority.
    void postpone(int priority) {
        Entry& entry = *heads_[lowest_];
        pop();
        link(priority, entry);
    }
    void clear() {
        entries_.clear();
        heads_.clear();
        firstPriority_ = 0;
        lowest_ = 0;
    }

private:
    struct Entry {
        explicit Entry(const Value& content) : value(content) {}

        Value value;
        Entry* next = nullptr;
    };

    void link(int priority, Entry& entry) {
        const bool wasEmpty = empty();
        if (priority < firstPriority_) {
            const std::size_t more =
                heads_.size() + static_cast<std::size_t>(firstPriority_ - priority);
            heads_.insert(heads_.begin(), more, nullptr);
            firstPriority_ -= static_cast<int>(more);
            lowest_ += more;
        }
        const auto bucket = static_cast<std::size_t>(priority - firstPriority_);
        heads_.resize(std::max(heads_.size(), bucket + 1));
        entry.next = heads_[bucket];
        heads_[bucket] = &entry;
        lowest_ = wasEmpty ? bucket : std::min(lowest_, bucket);
    }

    std::pmr::deque<Entry> entries_;
    /// For each priority from the first, a linked list.
    std::pmr::vector<Entry*> heads_;
    int firstPriority_ = 0;
    std::size_t lowest_ = 0;
};

} // namespace quartet::sokoban::solver
