#include "games/snake/ai/beam_search.h"

namespace quartet::snake {

BeamSearch::BeamSearch(const AdjacencyList& adjacency, const StepCounts& vacancy, Square head)
    : adjacency_(adjacency), vacancy_(vacancy),
      wordsPerNode_((adjacency.size() + wordBits - 1) / wordBits), nodes_{{head, {}}},
      entered_(wordsPerNode_), candidateOnSquare_(adjacency.size()) {
    entered_[head / wordBits] = bitOf(head);
}

Path BeamSearch::routeOf(const Node& node) const {
    Path route(layerStarts_.size());
    std::size_t place = node.place;
    for (std::size_t layer = route.size(); layer-- > 0;) {
        const BackPointer& backPointer = backPointers_[layerStarts_[layer] + place];
        route[layer] = backPointer.square;
        place = backPointer.parent;
    }
    return route;
}

void BeamSearch::pruneCandidates(std::size_t width) {
    // Selects on a copy, because the order that nth_element leaves differs between libraries.
    ranking_.resize(candidates_.size());
    std::ranges::transform(candidates_, ranking_.begin(), &Node::order);
    std::ranges::nth_element(ranking_, ranking_.begin() + static_cast<std::ptrdiff_t>(width));
    std::erase_if(candidates_,
                  [&](const Node& candidate) { return candidate.order() >= ranking_[width]; });
}

bool BeamSearch::adoptCandidates(std::size_t width) {
    if (candidates_.empty()) {
        return false;
    }
    if (candidates_.size() > width) {
        pruneCandidates(width);
    }
    layerStarts_.push_back(backPointers_.size());
    candidatesEntered_.resize(candidates_.size() * wordsPerNode_);
    for (std::size_t place = 0; place < candidates_.size(); ++place) {
        Node& candidate = candidates_[place];
        candidate.place = static_cast<Place>(place);
        backPointers_.push_back({candidate.square, candidate.parent});
        std::copy_n(&entered_[candidate.parent * wordsPerNode_], wordsPerNode_,
                    &candidatesEntered_[place * wordsPerNode_]);
        candidatesEntered_[place * wordsPerNode_ + candidate.square / wordBits] |=
            bitOf(candidate.square);
    }
    std::swap(nodes_, candidates_);
    std::swap(entered_, candidatesEntered_);
    candidates_.clear();
    return true;
}

} // namespace quartet::snake
