#include "games/shared/snakes/serpent.h"

#include "common/ui/graphics/painting.h"

namespace quartet {

void Serpent::extend(Cell cell, Direction heading) {
    if (!links.empty()) {
        links.back().out = heading;
    }
    links.push_back({cell, heading, heading});
}

void Serpent::glide(double fraction, bool tailMoves) {
    neckPlace = static_cast<double>(links.size()) - 2 + fraction;
    tailPlace = tailMoves ? fraction : 0;
}

void Serpent::crash(Direction heading, double seconds) {
    Link& head = links.back();
    head.out = heading == opposite(head.in) ? head.in : heading;
    // It has further to go if it must turn first.
    const double reach = head.in != head.out ? 0.62 : 0.24;
    neckPlace = static_cast<double>(links.size()) - 1 + reach * easeOut(seconds / 0.12);
    isDead = true;
}

} // namespace quartet
