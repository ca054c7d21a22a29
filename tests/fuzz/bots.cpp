#include "common/core/session.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/arena/botzone_log.h"
#include "games/duel/arena/map_file.h"
#include "games/duel/rules/rules.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet::duel;
using namespace quartet::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray line = bytesOf(data, size);
    if (const auto reply = unlessRefused([&] { return botzone::readReply(line); })) {
        const Game game(Map{}, RuleSet::Arena);
        const QByteArray request = botzone::fullRequest(game, Side::Red, reply->memory);
        require(!request.contains('\n') && botzone::readFullRequest(request).side == Side::Red,
                "whatever a bot stores, its next request is one valid line");
    }
    if (const auto position = unlessRefused([&] { return botzone::readFullRequest(line); })) {
        const auto& [game, side] = *position;
        const auto again = botzone::readFullRequest(botzone::fullRequest(game, side));
        require(again.side == side && again.game.checksum() == game.checksum(),
                "a written request reads back the same");
    }
    unlessRefused([&] { return botzone::readNewestRequest(line); });
    if (const auto map = unlessRefused([&] { return readMap(line); })) {
        require(mapFromLayout(layoutOf(*map)) == *map, "a map that was read can be stored");
    }
    if (const auto match = unlessRefused([&] { return botzone::readLog(line); })) {
        require(quartet::verify(rules(), match->replay), "a log that was read replays");
    }
    return 0;
}
