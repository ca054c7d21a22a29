#include "games/sokoban/ai/solver/registry.h"

namespace quartet::sokoban::solver {
namespace {

constexpr std::size_t shardCount = 64;

} // namespace

Registry::Registry(const Problem& problem, Budget& budget) : problem_(problem), budget_(budget) {
    for (std::size_t index = 0; index < shardCount; ++index) {
        shards_.emplace_back(budget);
    }
}

void Registry::enterRoots() {
    Room room(problem_.maze());
    for (const Motion motion : {Motion::Push, Motion::Pull}) {
        const Lease lease = plantTree(motion);
        for (const Problem::Root& root : problem_.roots(motion)) {
            budget_.check();
            room.arrange(root.position);
            enter(lease, room, root.position.keeper, root.origin);
        }
    }
}

Registry::Lease Registry::plantTree(Motion motion) {
    const std::scoped_lock lock(treesMutex_);
    const auto id = static_cast<std::uint16_t>(trees_.size());
    return {trees_.emplace_back(problem_.maze(), budget_), id, motion};
}

void Registry::Shard::grow() {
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

Registry::Finding Registry::enter(const Lease& lease, const Room& room, Square keeper,
                                  Origin origin) {
    const std::uint64_t key = room.key();
    const Visit own{lease.tree.count(), lease.id, lease.motion == Motion::Pull};
    Shard& shard = shards_[(key >> 48U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    if (shard.count * 3 >= shard.entries.size() * 2) {
        shard.grow();
    }
    std::optional<Visit> met;
    const std::size_t mask = shard.entries.size() - 1;
    std::size_t place = key & mask;
    for (; shard.entries[place].visit.node >= 0; place = (place + 1) & mask) {
        const Visit other = shard.entries[place].visit;
        if (shard.entries[place].key != key) {
            continue;
        }
        // A repeat is confirmed, so that not even a clash of keys can cut a proof short.
        if (other.tree == own.tree && lease.tree.isShownBy(other.node, room)) {
            return {.isNew = false};
        }
        if (other.isBackward != own.isBackward && (!met || other.tree < met->tree)) {
            met = other;
        }
    }
    lease.tree.add(room.boxes(), keeper, origin);
    shard.entries[place] = {key, own};
    ++shard.count;
    if (!met) {
        return {};
    }
    return {.meeting = own.isBackward ? Meeting{*met, own} : Meeting{own, *met}};
}

Table<Haul> Registry::haulsThrough(const Meeting& meeting) const {
    Table<Haul> hauls = trees_[meeting.forward.tree].haulsTo(meeting.forward.node);
    std::ranges::copy(trees_[meeting.backward.tree].haulsFrom(meeting.backward.node),
                      std::back_inserter(hauls));
    return hauls;
}

} // namespace quartet::sokoban::solver
