// A Duel bot that heads for the most room. Make it yours: start with score().
// Quartet builds it again whenever it has changed.
//
// It speaks Botzone's protocol: it is started for each turn, reads the match so far as one line of
// JSON, prints one line and exits. Standard output is for that reply alone. Print notes on
// std::cerr, and read them under Test in My Bots.

#include <cctype>
#include <deque>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

// (x, y): x counts rows from 1 at the bottom, and y columns from 1 at the left.
using Cell = std::pair<int, int>;
// Head first.
using Snake = std::deque<Cell>;

// Directions 0 to 3: down, right, up and left on Quartet's screen.
Cell neighbour(Cell cell, int direction) {
    const int dx[] = {-1, 0, 1, 0};
    const int dy[] = {0, 1, 0, -1};
    return {cell.first + dx[direction], cell.second + dy[direction]};
}

struct Game {
    int height = 0;
    int width = 0;
    std::set<Cell> walls;
    Snake mine;
    Snake theirs;
    int turn = 1; // The turn that is about to be played.

    // Whether both snakes grow on this turn. If not, their tails move out of the way.
    bool grows() const { return turn <= 10 || turn % 3 == 1; }

    void play(int myDirection, int theirDirection) {
        mine.push_front(neighbour(mine.front(), myDirection));
        theirs.push_front(neighbour(theirs.front(), theirDirection));
        if (!grows()) {
            mine.pop_back();
            theirs.pop_back();
        }
        ++turn;
    }

    // Whether a head may enter the cell on this turn.
    bool isFree(Cell cell) const {
        const auto [x, y] = cell;
        if (x < 1 || x > height || y < 1 || y > width || walls.count(cell) > 0) {
            return false;
        }
        for (const Snake* snake : {&mine, &theirs}) {
            for (const Cell part : *snake) {
                if (part == cell) {
                    return part == snake->back() && !grows();
                }
            }
        }
        return true;
    }

    // How many steps it takes from start to each cell that can be reached.
    std::map<Cell, int> distances(Cell start) const {
        std::map<Cell, int> steps{{start, 0}};
        for (std::deque<Cell> queue{start}; !queue.empty(); queue.pop_front()) {
            for (int direction = 0; direction < 4; ++direction) {
                const Cell ahead = neighbour(queue.front(), direction);
                if (isFree(ahead) && steps.emplace(ahead, steps[queue.front()] + 1).second) {
                    queue.push_back(ahead);
                }
            }
        }
        return steps;
    }
};

// How good it is to move our head to this free cell. The highest score is played.
int score(const Game& game, Cell cell) {
    return static_cast<int>(game.distances(cell).size());
}

// The direction to take this turn. With no free cell left, any move loses.
int choose(const Game& game) {
    int best = -1;
    int bestScore = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const Cell cell = neighbour(game.mine.front(), direction);
        if (game.isFree(cell)) {
            const int value = score(game, cell);
            std::cerr << "direction " << direction << " scores " << value << '\n';
            if (best < 0 || value > bestScore) {
                best = direction;
                bestScore = value;
            }
        }
    }
    return best < 0 ? 0 : best;
}

// Just enough JSON for a request, so that the bot needs no library.
struct Json {
    std::string text;              // Of a string or a number.
    std::vector<Json> items;       // Of an array or an object.
    std::vector<std::string> keys; // Of an object, one for each item.

    int number() const { return std::stoi(text); }

    const Json& operator[](const std::string& key) const {
        std::size_t index = 0;
        while (keys.at(index) != key) {
            ++index;
        }
        return items[index];
    }
};

Json readJson(std::istream& in) {
    Json json;
    const int first = (in >> std::ws).peek();
    if (first == '"') {
        in >> std::quoted(json.text);
    } else if (first == '{' || first == '[') {
        const int last = first == '{' ? '}' : ']';
        // Each round takes the opening bracket or a comma, and then one item.
        while (in && in.get() != last) {
            if ((in >> std::ws).peek() == last) {
                continue;
            }
            if (first == '{') {
                json.keys.push_back(readJson(in).text);
                (in >> std::ws).ignore(); // The colon.
            }
            json.items.push_back(readJson(in));
            in >> std::ws;
        }
    } else {
        while (std::isalnum(in.peek()) || in.peek() == '-' || in.peek() == '.') {
            json.text += static_cast<char>(in.get());
        }
    }
    return json;
}

int main() {
    // "requests" holds the board and then their moves; "responses" holds ours.
    const Json history = readJson(std::cin);
    const std::vector<Json>& requests = history["requests"].items;
    const std::vector<Json>& responses = history["responses"].items;

    const Json& board = requests.at(0);
    Game game;
    game.height = board["height"].number();
    game.width = board["width"].number();
    for (const Json& wall : board["obstacle"].items) {
        game.walls.emplace(wall["x"].number(), wall["y"].number());
    }
    const Cell start{board["x"].number(), board["y"].number()};
    game.mine.push_back(start);
    game.theirs.emplace_back(game.height + 1 - start.first, game.width + 1 - start.second);
    for (std::size_t turn = 0; turn < responses.size(); ++turn) {
        game.play(responses[turn]["direction"].number(),
                  requests.at(turn + 1)["direction"].number());
    }

    const int direction = choose(game);
    std::cout << R"({"response":{"direction":)" << direction << "}}\n";
}
