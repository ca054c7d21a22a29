#include "games/snake/rules/layout.h"

#include <utility>

namespace quartet::snake {
namespace {

/// The first two are in the order of Direction.
constexpr std::string_view playerSymbols = "^>v<";
constexpr std::string_view rivalSymbols = "NESW";
constexpr std::string_view keySymbols = "abcd";
constexpr std::string_view gateSymbols = "ABCD";
constexpr std::string_view portalSymbols = "123456";
static_assert(keySymbols.size() == Layout::keyMarks && portalSymbols.size() == Layout::portalMarks);

std::optional<int> indexIn(std::string_view symbols, char symbol) {
    const std::size_t index = symbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(index));
}

/// The whole character that the UTF-8 text starts with.
std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        ++length;
    }
    return text.substr(0, length);
}

class LayoutReader {
public:
    explicit LayoutReader(std::span<const TextLine> rows) : rows_(rows) {}

    Layout read() {
        layout_.maze = Maze(checkedSize());
        layout_.maze.size().forEachCell([this](Cell cell) { place(cell); });
        if (!player_) {
            throw InvalidData(
                Phrase("Snake", "line %1: the board has no snake; place one of ^ > v <"),
                rows_.front().number);
        }
        const Segment player = *player_;
        pairPortals();
        checkGates();
        layOutSnake(player);
        for (const Segment& head : rivals_) {
            layOutSnake(head);
        }
        return std::move(layout_);
    }

private:
    const TextLine& rowOf(Cell cell) const { return rows_[static_cast<std::size_t>(cell.y)]; }
    char symbolAt(Cell cell) const { return rowOf(cell).text[static_cast<std::size_t>(cell.x)]; }

    GridSize checkedSize() const {
        constexpr std::string_view symbols = ". ,#~*@-|o^>v<NESWabcdABCD123456";
        const std::size_t width = rows_.front().text.size();
        for (const auto& [text, number] : rows_) {
            if (const std::size_t at = text.find_first_not_of(symbols); at < text.size()) {
                throw InvalidData(Phrase("Snake", "line %1: '%2' means nothing on a board"), number,
                                  firstCharacter(text.substr(at)));
            }
            if (text.size() != width) {
                throw InvalidData(
                    Phrase("Snake", "line %1: the row is %2 wide, but the first row is %3"), number,
                    text.size(), width);
            }
        }
        const auto fits = [](std::size_t side) {
            return side >= Layout::shortestSide && side <= Layout::longestSide;
        };
        if (!fits(width) || !fits(rows_.size())) {
            throw InvalidData(
                Phrase("Snake", "line %1: the board is %2x%3, but a side must be from %4 to %5"),
                rows_.front().number, width, rows_.size(), Layout::shortestSide,
                Layout::longestSide);
        }
        return {static_cast<int>(width), static_cast<int>(rows_.size())};
    }

    void place(Cell cell) {
        Square& square = layout_.maze[cell];
        switch (symbolAt(cell)) {
        case '#':
            square.terrain = Terrain::Wall;
            break;
        case '~':
            square.terrain = Terrain::Water;
            break;
        case '@':
            square.terrain = Terrain::Burrow;
            break;
        case ',':
            square.isOrchard = true;
            break;
        case '*':
            layout_.berries.push_back(cell);
            break;
        case '-':
            addRoller({cell, Direction::Right});
            break;
        case '|':
            addRoller({cell, Direction::Down});
            break;
        case 'o':
            addRoller({cell, Direction::Right, Roller::Turn::Right});
            break;
        default:
            placeOneOfSeveral(cell);
        }
    }

    void placeOneOfSeveral(Cell cell) {
        const char symbol = symbolAt(cell);
        for (const auto& [symbols, terrain] : {std::pair(keySymbols, Terrain::Key),
                                               {gateSymbols, Terrain::Gate},
                                               {portalSymbols, Terrain::Portal}}) {
            if (const auto mark = indexIn(symbols, symbol)) {
                layout_.maze[cell] = {terrain, *mark};
            }
        }
        if (const auto way = indexIn(playerSymbols, symbol)) {
            if (std::exchange(player_, Segment{cell, static_cast<Direction>(*way)})) {
                throw InvalidData(
                    Phrase("Snake", "line %1: there is a second snake; a rival is N, E, S or W"),
                    rowOf(cell).number);
            }
        }
        if (const auto way = indexIn(rivalSymbols, symbol)) {
            rivals_.push_back({cell, static_cast<Direction>(*way)});
            if (rivals_.size() == Layout::mostSnakes) {
                throw InvalidData(Phrase("Snake", "line %1: there are more than %2 rivals"),
                                  rowOf(cell).number, Layout::mostSnakes - 1);
            }
        }
    }

    void addRoller(const Roller& roller) {
        if (layout_.rollers.size() == Layout::mostRollers) {
            throw InvalidData(Phrase("Snake", "line %1: there are more than %2 thorn balls"),
                              rowOf(roller.cell).number, Layout::mostRollers);
        }
        layout_.rollers.push_back(roller);
    }

    void pairPortals() {
        Maze& maze = layout_.maze;
        const std::vector<Cell> portals = maze.cellsOf(Terrain::Portal);
        for (const Cell portal : portals) {
            auto twins = portals;
            std::erase_if(twins, [&](Cell other) {
                return other == portal || maze[other].mark != maze[portal].mark;
            });
            if (twins.size() != 1) {
                throw InvalidData(
                    Phrase("Snake", "line %1: portal %2 must be on the board exactly twice"),
                    rowOf(portal).number, maze[portal].mark + 1);
            }
            maze[portal].twin = twins.front();
        }
    }

    void checkGates() const {
        const Maze& maze = layout_.maze;
        const std::vector<Cell> keys = maze.cellsOf(Terrain::Key);
        for (const Cell gate : maze.cellsOf(Terrain::Gate)) {
            const int mark = maze[gate].mark;
            if (std::ranges::none_of(keys, [&](Cell key) { return maze[key].mark == mark; })) {
                const auto index = static_cast<std::size_t>(mark);
                throw InvalidData(Phrase("Snake", "line %1: gate %2 has no key %3"),
                                  rowOf(gate).number, gateSymbols.substr(index, 1),
                                  keySymbols.substr(index, 1));
            }
        }
    }

    void layOutSnake(const Segment& head) {
        Body body{head};
        while (body.size() < Layout::startLength) {
            const Cell cell = layout_.maze.beside(body.back().cell, opposite(head.heading));
            const auto liesThere = [&](const Body& other) {
                return std::ranges::count(other, cell, &Segment::cell) > 0;
            };
            if (!indexIn(". ,", symbolAt(cell)) || std::ranges::any_of(layout_.snakes, liesThere)) {
                throw InvalidData(
                    Phrase("Snake", "line %1: a snake needs two free cells behind its head"),
                    rowOf(head.cell).number);
            }
            body.push_back({cell, head.heading});
        }
        layout_.snakes.push_back(std::move(body));
    }

    std::span<const TextLine> rows_;
    Layout layout_;
    std::optional<Segment> player_;
    std::vector<Segment> rivals_;
};

} // namespace

Layout readLayout(std::span<const TextLine> rows) {
    return LayoutReader(rows).read();
}

} // namespace quartet::snake
