#include "games/sokoban/ai/solver/transposition_table.h"

#include <limits>

namespace quartet::sokoban::solver {
namespace {

constexpr std::size_t shardCount = 64;

} // namespace

TranspositionTable::TranspositionTable(const SearchProblem& problem, ResourceLimits& limits)
    : problem_(problem), limits_(limits) {
    for (std::size_t index = 0; index < shardCount; ++index) {
        shards_.emplace_back(limits);
    }
}

void TranspositionTable::insertRoots() {
    BoardState state(problem_.board());
    for (const Motion motion : {Motion::Push, Motion::Pull}) {
        const TreeHandle handle = addTree(motion);
        for (const SearchProblem::Root& root : problem_.roots(motion)) {
            limits_.check();
            state.arrange(root.position);
            insert(handle, state, root.position.keeper, root.link);
        }
    }
}

TranspositionTable::TreeHandle TranspositionTable::addTree(Motion motion) {
    const std::scoped_lock lock(treesMutex_);
    if (trees_.size() > std::numeric_limits<std::uint16_t>::max()) {
        throw Interruption(Obstacle::Memory);
    }
    const auto id = static_cast<std::uint16_t>(trees_.size());
    return {&trees_.emplace_back(problem_.board(), limits_), id, motion};
}

void TranspositionTable::Shard::grow() {
    std::pmr::vector<Entry> larger(std::max<std::size_t>(16, 2 * entries.size()),
                                   entries.get_allocator());
    const std::size_t mask = larger.size() - 1;
    for (const Entry& entry : entries) {
        if (entry.visit.node >= 0) {
            std::size_t place = entry.key & mask;
            while (larger[place].visit.node >= 0) {
                place = (place + 1) & mask;
            }
            larger[place] = entry;
        }
    }
    entries.swap(larger);
}

TranspositionTable::InsertResult TranspositionTable::insert(const TreeHandle& handle,
                                                            const BoardState& state, Square keeper,
                                                            ParentLink link) {
    const std::uint64_t key = state.key();
    const NodeRef own{handle.tree->count(), handle.id, handle.motion == Motion::Pull};
    Shard& shard = shards_[(key >> 48U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    if (shard.count * 3 >= shard.entries.size() * 2) {
        shard.grow();
    }
    std::optional<NodeRef> met;
    const std::size_t mask = shard.entries.size() - 1;
    std::size_t place = key & mask;
    for (; shard.entries[place].visit.node >= 0; place = (place + 1) & mask) {
        const NodeRef other = shard.entries[place].visit;
        if (shard.entries[place].key != key) {
            continue;
        }
        // A repeat is confirmed, so that not even a clash of keys can cut a proof short.
        if (other.tree == own.tree && handle.tree->matches(other.node, state)) {
            return {.isNew = false};
        }
        if (other.isBackward != own.isBackward && (!met || other.tree < met->tree)) {
            met = other;
        }
    }
    handle.tree->add(state.boxes(), keeper, link);
    shard.entries[place] = {key, own};
    ++shard.count;
    if (!met) {
        return {};
    }
    return {.meeting = own.isBackward ? Meeting{*met, own} : Meeting{own, *met}};
}

SignedVector<MacroMove> TranspositionTable::macroMovesThrough(const Meeting& meeting) const {
    SignedVector<MacroMove> macroMoves =
        trees_[meeting.forward.tree].macroMovesTo(meeting.forward.node);
    std::ranges::copy(trees_[meeting.backward.tree].macroMovesFrom(meeting.backward.node),
                      std::back_inserter(macroMoves));
    return macroMoves;
}

} // namespace quartet::sokoban::solver
