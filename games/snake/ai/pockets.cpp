#include "games/snake/ai/pockets.h"

#include <ranges>

namespace quartet::snake {

float expectedWait(const Lanes& lanes, const Path& body) {
    const std::size_t area = lanes.exits().size();
    std::vector<std::uint8_t> isCounted(area);
    for (const Square square : body) {
        isCounted[square] = 1;
    }
    // The twins share one place, so neither is a pocket while the body holds the other.
    if (const auto& twins = lanes.twins()) {
        isCounted[twins->regular] |= isCounted[twins->spare];
        isCounted[twins->spare] = 1;
    }

    Path unexplored;
    const auto countSquaresBehind = [&](Square gate) {
        int count = 0;
        for (unexplored.push_back(gate); !unexplored.empty();) {
            const Square square = unexplored.back();
            unexplored.pop_back();
            for (const Square next : lanes.exits()[square]) {
                if (isCounted[next] == 0) {
                    isCounted[next] = 1;
                    unexplored.push_back(next);
                    ++count;
                }
            }
        }
        return count;
    };

    int emptySquares = countSquaresBehind(body.front());
    int totalWait = 0;
    int wait = 0;
    for (const Square gate : std::views::reverse(body)) {
        const int pocket = countSquaresBehind(gate);
        emptySquares += pocket;
        totalWait += pocket * ++wait;
    }
    return totalWait == 0 ? 0 : static_cast<float>(totalWait) / static_cast<float>(emptySquares);
}

} // namespace quartet::snake
