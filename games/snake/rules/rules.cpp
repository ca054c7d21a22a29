#include "games/snake/rules/rules.h"

#include "common/core/daily.h"
#include "common/core/parse_number.h"
#include "games/snake/rules/level_reader.h"

namespace quartet::snake {
namespace {

PartyGame newParty(const Setup& setup) {
    const Category& category = setup.category;
    const Arena* arena = findArena(category.board);
    if (arena == nullptr && category.board != everyArena) {
        throw InvalidData(Phrase("Snake", "there is no arena '%1'"), category.board);
    }
    const int target = category.options.contains(targetOption)
                           ? parseNumber<int>(category.option(targetOption)).value_or(0)
                           : usualTarget;
    if (target < 1 || target > highestTarget) {
        throw InvalidData(Phrase("Snake", "'%1' is no target from 1 to %2"),
                          category.option(targetOption), highestTarget);
    }
    std::vector<PartyGame::Seat> seats(std::max<std::size_t>(2, setup.participants.size()));
    for (int index = 0; PartyGame::Seat& seat : seats) {
        seat.isPerson = setup.participant(index++).isPerson();
    }
    return {seats, target, arena, setup.seed};
}

std::unique_ptr<Simulation> create(const Setup& setup) {
    const Category& category = setup.category;
    if (isLevel(category)) {
        return std::make_unique<LevelGame>(readLevel(setup.layout), category.difficulty,
                                           setup.seed);
    }
    if (category.mode == partyMode) {
        return std::make_unique<PartyGame>(newParty(setup));
    }
    return std::make_unique<Game>(newGame(setup));
}

} // namespace

GameRules rules() {
    constexpr Option::Kind text = Option::Kind::Text;
    const std::vector<Option> options{
        {feastOption}, {gentleOption}, {risingOption}, {tailOption, text}, {lengthOption, text}};
    return {.id = "snake",
            .modes = {{.id = wallsMode, .hasGhosts = true, .options = options},
                      {.id = wrapMode, .hasGhosts = true, .options = options},
                      {.id = campaignMode,
                       .ranking = Ranking::FastestWin,
                       .saveSlot = SaveSlot::PerBoard,
                       .retriesAtOnce = true,
                       .hasGhosts = true},
                      {.id = partyMode,
                       .seats = {2, Layout::mostSnakes},
                       .ranking = Ranking::Winner,
                       .options = {{targetOption, text}, {controlsOption, text}}},
                      {.id = dailyMode,
                       .ranking = Ranking::FastestWin,
                       .saveSlot = SaveSlot::PerBoard,
                       .seedSource = SeedSource::Date,
                       .retriesAtOnce = true,
                       .hasGhosts = true,
                       .isOffered = false,
                       .hasDifficulty = false,
                       .options = {{dayOption, text}}}},
            .create = create};
}

bool isLevel(const Category& category) {
    return category.mode == campaignMode || category.mode == dailyMode;
}

Duration stepLength(const Category& category) {
    const bool isMaze = isLevel(category) || category.mode == partyMode;
    return std::chrono::milliseconds(byDifficulty(
        category.difficulty, isMaze ? std::array{230, 170, 120} : std::array{300, 200, 100}));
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

Board boardOf(const Category& category) {
    return {.size = sizeFromBoardId(category.board).value_or(defaultSize),
            .edges = category.mode == wrapMode ? Edges::Wrap : Edges::Walls,
            .tail =
                category.option(tailOption) == strictTail ? TailRule::Strict : TailRule::Lenient,
            .isFeast = category.options.contains(feastOption),
            .isGentle = category.options.contains(gentleOption),
            .isRising = category.options.contains(risingOption)};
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
    return {boardOf(category), setup.seed, length};
}

Participant botOf(Difficulty skill) {
    return {Participant::Kind::BuiltInBot, std::string(difficultyId(skill))};
}

} // namespace quartet::snake
