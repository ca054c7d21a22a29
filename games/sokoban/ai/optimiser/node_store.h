#pragma once

#include "games/sokoban/ai/optimiser/heading.h"
#include "games/sokoban/ai/solver/resource_limits.h"

#include <utility>

namespace quartet::sokoban::optimiser {

/// The positions that a search has expanded, which it can find again by their layout's key. It
/// takes all its memory at once, so that neither growing nor freeing it holds up a stop.
class NodeStore {
public:
    static constexpr int none = -1;

    struct Node {
        /// Of the layout.
        std::uint64_t key = 0;
        Cost cost;
        int parent = none;
        /// What led here from the parent.
        Shove shove;
    };

    NodeStore(std::size_t capacity, std::size_t boxes, solver::ResourceLimits& limits)
        : boxCount_(boxes), nodes_(&limits), layouts_(&limits), earlier_(&limits),
          latest_(std::bit_ceil(capacity), none, &limits) {
        nodes_.reserve(capacity);
        layouts_.reserve(capacity * boxes);
        earlier_.reserve(capacity);
    }

    bool isFull() const { return nodes_.size() == nodes_.capacity(); }
    int count() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Layout layoutOf(int node) const {
        return Layout(layouts_).subspan(static_cast<std::size_t>(node) * boxCount_, boxCount_);
    }

    int add(const Node& node, Layout boxes) {
        earlier_.push_back(std::exchange(latest_[slotOf(node.key)], count()));
        layouts_.insert(layouts_.end(), boxes.begin(), boxes.end());
        nodes_.push_back(node);
        return count() - 1;
    }

    /// Whether any node with this key passes the test.
    template <typename Test>
    bool anyWith(std::uint64_t key, Test test) const {
        for (int node = latest_[slotOf(key)]; node != none;
             node = earlier_[static_cast<std::size_t>(node)]) {
            if ((*this)[node].key == key && test(node)) {
                return true;
            }
        }
        return false;
    }

private:
    std::size_t slotOf(std::uint64_t key) const { return key & (latest_.size() - 1); }

    std::size_t boxCount_;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<std::int16_t> layouts_;
    /// The nodes of each slot form a chain, from the latest back.
    std::pmr::vector<int> earlier_;
    std::pmr::vector<int> latest_;
};

} // namespace quartet::sokoban::optimiser
