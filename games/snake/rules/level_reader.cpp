#include "games/snake/rules/level_reader.h"

#include "common/core/checksum.h"
#include "common/core/parse_number.h"

#include <set>

namespace quartet::snake {
namespace {

constexpr std::size_t longestName = 120;
constexpr std::size_t longestTip = 400;
constexpr int highestGoal = 500;
constexpr int mostFood = 20;
constexpr int mostGrowth = 10;
constexpr int longestStart = 100;

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> splitWord(std::string_view text) {
    const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

int numberIn(std::string_view text, int lowest, int highest, int line) {
    const std::optional<int> number = parseNumber<int>(text);
    if (!number || *number < lowest || *number > highest) {
        throw InvalidData(Phrase("Snake", "line %1: '%2' is no whole number from %3 to %4"), line,
                          text, lowest, highest);
    }
    return *number;
}

std::string textIn(std::string_view text, std::size_t longest, int line) {
    if (text.size() > longest) {
        throw InvalidData(Phrase("Snake", "line %1: the text is longer than the limit of %2 bytes"),
                          line, longest);
    }
    return std::string(text);
}

/// The word's place among the choices, whatever its case.
int choiceIn(std::string_view word, const std::vector<std::string_view>& choices, int line) {
    const auto found = std::ranges::find(choices, lowered(word));
    if (found == choices.end()) {
        std::string all;
        for (const std::string_view choice : choices) {
            all.append(all.empty() ? "" : ", ").append(choice);
        }
        throw InvalidData(Phrase("Snake", "line %1: '%2' is not one of %3"), line, word, all);
    }
    return static_cast<int>(found - choices.begin());
}

bool isServed(Goal::Kind kind) {
    return kind != Goal::Kind::Berries && kind != Goal::Kind::Burrow;
}

Goal goalIn(std::string_view text, int line) {
    const auto [word, rest] = splitWord(text);
    const auto kind = static_cast<Goal::Kind>(
        choiceIn(word, {"apples", "race", "mice", "berries", "burrow"}, line));
    if (isServed(kind) == rest.empty()) {
        throw InvalidData(
            Phrase("Snake", "line %1: apples, race and mice take a number; other goals take none"),
            line);
    }
    return {kind, isServed(kind) ? numberIn(rest, 1, highestGoal, line) : 0};
}

World worldIn(std::string_view text, int line) {
    std::vector<std::string_view> ids;
    std::ranges::transform(allWorlds, std::back_inserter(ids), worldId);
    return static_cast<World>(choiceIn(text, ids, line));
}

StarLimits starLimitsIn(std::string_view text, int line) {
    const auto [first, rest] = splitWord(text);
    const int second = numberIn(first, 1, Level::mostSteps, line);
    return {second, numberIn(rest, 1, second, line)};
}

void setProperty(Level& level, const Property& property, int line) {
    enum Name { Title, Tip, Look, Aim, Stars, Food, Growth, Length, Gentle };
    const std::string_view value = property.value;
    switch (static_cast<Name>(choiceIn(
        property.name,
        {"level", "tip", "world", "goal", "stars", "food", "growth", "length", "gentle"}, line))) {
    case Title:
        level.name = textIn(value, longestName, line);
        break;
    case Tip:
        level.tip = textIn(value, longestTip, line);
        break;
    case Look:
        level.world = worldIn(value, line);
        break;
    case Aim:
        level.goal = goalIn(value, line);
        break;
    case Stars:
        level.starLimits = starLimitsIn(value, line);
        break;
    case Food:
        level.food = numberIn(value, 1, mostFood, line);
        break;
    case Growth:
        level.growth = numberIn(value, 0, mostGrowth, line);
        break;
    case Length:
        level.length = numberIn(value, Layout::startLength, longestStart, line);
        break;
    case Gentle:
        level.isGentle = choiceIn(value, {"no", "yes"}, line) == 1;
        break;
    }
}

/// The maze once the snake has fetched every key that it can.
Maze unlocked(Maze maze, Cell start) {
    for (int round = 0; round < Layout::keyMarks; ++round) {
        const CellMap<int> distances = maze.distancesFrom({&start, 1});
        for (const Cell key : maze.cellsOf(Terrain::Key)) {
            if (distances[key] != Maze::unreachable && maze[key].terrain == Terrain::Key) {
                maze.unlock(maze[key].mark);
            }
        }
    }
    return maze;
}

/// Also counts what the goal asks for, where the board decides that.
void checkGoal(Level& level, std::span<const TextLine> rows, int goalLine) {
    const Layout& layout = level.layout;
    const Cell start = layout.snakes.front().front().cell;
    const Maze maze = unlocked(layout.maze, start);
    const Goal::Kind kind = level.goal.kind;
    if (kind == Goal::Kind::Race && layout.snakes.size() == 1) {
        throw InvalidData(Phrase("Snake", "line %1: a race needs a rival"), goalLine);
    }
    if (isServed(kind)) {
        if (maze.pastureFrom(start) == CellSet(maze.size())) {
            throw InvalidData(Phrase("Snake", "line %1: the snake has no room to go round in"),
                              rows[static_cast<std::size_t>(start.y)].number);
        }
        level.food = std::max(level.food, 1);
        return;
    }
    const bool wantsBerries = kind == Goal::Kind::Berries;
    const std::vector<Cell> aims = wantsBerries ? layout.berries : maze.cellsOf(Terrain::Burrow);
    const char* symbol = wantsBerries ? "*" : "@";
    if (aims.empty()) {
        throw InvalidData(Phrase("Snake", "line %1: this goal needs a %2 on the board"), goalLine,
                          symbol);
    }
    const CellMap<int> distances = maze.distancesFrom({&start, 1});
    for (const Cell aim : aims) {
        if (distances[aim] == Maze::unreachable) {
            throw InvalidData(
                Phrase("Snake", "line %1: the snake cannot get to the %2 in column %3"),
                rows[static_cast<std::size_t>(aim.y)].number, symbol, aim.x + 1);
        }
    }
    level.goal.count =
        static_cast<int>(wantsBerries ? aims.size() : layout.maze.cellsOf(Terrain::Key).size() + 1);
}

std::string keyOf(const Level& level, std::span<const TextLine> rows) {
    Checksum sum;
    for (const TextLine& row : rows) {
        sum.add(row.text).add("\n");
    }
    sum.add(static_cast<int>(level.goal.kind)).add(level.goal.count).add(level.food);
    sum.add(level.growth).add(level.length).add(level.isGentle ? 1 : 0);
    std::array<char, 16> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), sum.value(), 16).ptr};
}

} // namespace

std::optional<Property> propertyOf(const TextLine& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    return Property{lowered(trimmed(line.text.substr(0, colon))),
                    trimmed(line.text.substr(colon + 1))};
}

Level readLevel(std::span<const TextLine> lines) {
    Level level;
    std::vector<TextLine> rows;
    std::set<std::string> given;
    std::optional<int> goalLine;
    for (const TextLine& line : lines) {
        if (const std::optional<Property> property = propertyOf(line)) {
            setProperty(level, *property, line.number);
            if (!given.insert(property->name).second) {
                throw InvalidData(Phrase("Snake", "line %1: the level has a '%2' line already"),
                                  line.number, property->name);
            }
            goalLine = property->name == "goal" ? line.number : goalLine;
        } else {
            rows.push_back(line);
        }
    }
    const int firstLine = lines.empty() ? 1 : lines.front().number;
    if (rows.empty()) {
        throw InvalidData(Phrase("Snake", "line %1: the level has no board"), firstLine);
    }
    level.layout = readLayout(rows);
    if (!goalLine) {
        throw InvalidData(
            Phrase("Snake", "line %1: the level needs a goal, such as 'Goal: apples 12'"),
            firstLine);
    }
    checkGoal(level, rows, *goalLine);
    level.key = keyOf(level, rows);
    return level;
}

Level readLevel(std::string_view text) {
    return readLevel(linesOf(text));
}

} // namespace quartet::snake
