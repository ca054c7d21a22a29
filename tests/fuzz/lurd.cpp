#include "games/sokoban/formats/lurd.h"

#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/formats/run_length.h"
#include "games/sokoban/rules/game.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;
using namespace quartet::sokoban;

namespace {

/// Millions of moves take the same paths as thousands, and would leave time for few inputs.
bool isLongButAllowed(const QString& text) {
    const qint64 length =
        measureRunLengths(text.simplified().remove(u' ').remove(u'[').remove(u']')).length;
    return length > 5'000 && length <= mostMoves + 1;
}

Board room() {
    return Board::fromText("######\n#    #\n# $@ #\n#.$ .#\n#    #\n######\n");
}

void check(const Moves& moves) {
    static const Board board = room();
    require(moves.position <= moves.directions.size(), "the position is among the moves");
    require(readLurd(lurdOf(board, moves.directions)).directions == moves.directions,
            "written moves read back the same");
    const Replayed replayed = replayMoves(board, moves.directions);
    Game game(board);
    for (const Direction direction :
         std::span(moves.directions).first(static_cast<std::size_t>(replayed.moves))) {
        game.perform(commandFor(direction));
    }
    require(game.isSolved() || (replayed.result != Replayed::Result::Solved &&
                                game.moves() == replayed.moves && game.pushes() == replayed.pushes),
            "the rules agree with the check of a solution");
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(bytesOf(data, size));
    if (isLongButAllowed(text) || isLongButAllowed(movesIn(text))) {
        return -1;
    }
    if (const auto moves = unlessRefused([&] { return readLurd(text); })) {
        check(*moves);
    }
    if (const auto line = unlessRefused([&] { return readLine(room(), movesIn(text)); })) {
        require(textOf(readLine(room(), textOf(*line))) == textOf(*line),
                "a line of either course reads back the same");
    }
    return 0;
}
