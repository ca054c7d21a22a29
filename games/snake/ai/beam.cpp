#include "games/snake/ai/beam.h"

namespace quartet::snake {

Beam::Beam(const Network& network, const Timetable& vacancy, Square head)
    : network_(network), vacancy_(vacancy),
      wordsPerTip_((network.size() + wordBits - 1) / wordBits), tips_{{head, {}}},
      entered_(wordsPerTip_), shootOnSquare_(network.size()) {
    entered_[head / wordBits] = bitOf(head);
}

Path Beam::routeOf(const Tip& tip) const {
    Path route(layerStarts_.size());
    std::size_t place = tip.place;
    for (std::size_t layer = route.size(); layer-- > 0;) {
        const Footprint& footprint = footprints_[layerStarts_[layer] + place];
        route[layer] = footprint.square;
        place = footprint.parent;
    }
    return route;
}

void Beam::thinShoots(std::size_t width) {
    // Selects on a copy, because the order that nth_element leaves differs between libraries.
    ranking_.resize(shoots_.size());
    std::ranges::transform(shoots_, ranking_.begin(), &Tip::order);
    std::ranges::nth_element(ranking_, ranking_.begin() + static_cast<std::ptrdiff_t>(width));
    std::erase_if(shoots_, [&](const Tip& shoot) { return shoot.order() >= ranking_[width]; });
}

bool Beam::adoptShoots(std::size_t width) {
    if (shoots_.empty()) {
        return false;
    }
    if (shoots_.size() > width) {
        thinShoots(width);
    }
    layerStarts_.push_back(footprints_.size());
    shootsEntered_.resize(shoots_.size() * wordsPerTip_);
    for (std::size_t place = 0; place < shoots_.size(); ++place) {
        Tip& shoot = shoots_[place];
        shoot.place = static_cast<Place>(place);
        footprints_.push_back({shoot.square, shoot.parent});
        std::copy_n(&entered_[shoot.parent * wordsPerTip_], wordsPerTip_,
                    &shootsEntered_[place * wordsPerTip_]);
        shootsEntered_[place * wordsPerTip_ + shoot.square / wordBits] |= bitOf(shoot.square);
    }
    std::swap(tips_, shoots_);
    std::swap(entered_, shootsEntered_);
    shoots_.clear();
    return true;
}

} // namespace quartet::snake
