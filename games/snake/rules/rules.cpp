#include "games/snake/rules/rules.h"

#include "common/core/parse_number.h"

namespace quartet::snake {

GameRules rules() {
    const std::vector<Option> options{
        {feastOption}, {tailOption, Option::Kind::Text}, {lengthOption, Option::Kind::Text}};
    return {.id = "snake",
            .modes = {{.id = wallsMode, .options = options}, {.id = wrapMode, .options = options}},
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(newGame(setup));
            }};
}

Duration stepLength(Difficulty difficulty) {
    return std::chrono::milliseconds(byDifficulty<int>(difficulty, {300, 200, 100}));
}

std::string boardId(GridSize size) {
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::optional<GridSize> sizeFromBoardId(std::string_view id) {
    const std::size_t cross = id.find('x');
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const GridSize size{parseNumber<int>(id.substr(0, cross)).value_or(0),
                        parseNumber<int>(id.substr(cross + 1)).value_or(0)};
    const auto fits = [](int side) { return side >= shortestSide && side <= longestSide; };
    return fits(size.width) && fits(size.height) ? std::optional(size) : std::nullopt;
}

Game newGame(const Setup& setup) {
    const Category& category = setup.category;
    const auto size = sizeFromBoardId(category.board);
    if (!size) {
        throw InvalidData(Phrase("Snake", "'%1' is no board size from %2 to %3"), category.board,
                          boardId({shortestSide, shortestSide}),
                          boardId({longestSide, longestSide}));
    }
    const int length = category.options.contains(lengthOption)
                           ? parseNumber<int>(category.option(lengthOption)).value_or(0)
                           : Game::usualLength;
    if (length < 1 || length > size->width) {
        throw InvalidData(Phrase("Snake", "'%1' is no length from 1 to %2"),
                          category.option(lengthOption), size->width);
    }
    return {
        {.size = *size,
         .edges = category.mode == wrapMode ? Edges::Wrap : Edges::Walls,
         .tail = category.option(tailOption) == strictTail ? TailRule::Strict : TailRule::Lenient,
         .isFeast = isFeast(category)},
        setup.seed,
        length};
}

} // namespace quartet::snake
