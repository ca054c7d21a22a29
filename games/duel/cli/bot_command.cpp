#include "games/duel/cli/bot_command.h"

#include "common/cli/output.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/cli/players.h"

#include <iostream>

namespace quartet::duel {
namespace {

using namespace std::chrono_literals;

/// Reads no further than the line's end, since a host may keep the input open.
std::optional<QByteArray> nextRequest() {
    constexpr qsizetype mostMebibytes = 4;
    QByteArray line;
    std::cin >> std::ws;
    for (char byte = 0; std::cin.get(byte) && byte != '\n';) {
        if (line.size() == mostMebibytes * 1024 * 1024) {
            throw InvalidData("the request is longer than the limit of " +
                              std::to_string(mostMebibytes) + " MiB");
        }
        line += byte;
    }
    return line.isEmpty() ? std::nullopt : std::optional(line);
}

/// The host's clock also runs while this program starts, reads and exits.
Duration thinkingTime(Duration limit) {
    return std::max(limit - limit / 20 - 50ms, limit / 4);
}

ExitStatus actAsBot(const cli::Invocation& call) {
    const auto level = call.flags.parsed("level", "easy, medium, hard or expert",
                                         [](std::string_view id) { return levelFromId(id); });
    if (!level) {
        throw UsageError("'duel bot' needs --level");
    }
    const Budget budget{thinkingTime(moveLimitIn(call.flags).value_or(BotProgram{}.moveLimit))};
    const auto seed = call.flags.number<std::uint64_t>("seed").value_or(0);
    const bool keepsRunning = call.flags.isSet("keep-running");

    std::optional<QByteArray> request = nextRequest();
    if (!request) {
        throw InvalidData("no request came on standard input");
    }
    auto [game, side] = botzone::readFullRequest(*request);
    // Started afresh for every turn, a bot with one seed would throw the same dice each time.
    const std::unique_ptr<Bot> bot = makeBot(*level, seed ^ game.checksum());
    while (!game.result().isOver()) {
        const Direction direction = bot->choose(game, side, budget);
        QByteArray reply = botzone::replyWith(direction) + '\n';
        if (keepsRunning) {
            reply.append(botzone::keepRunningLine).append('\n');
        }
        cli::print(QString::fromUtf8(reply));
        request = keepsRunning ? nextRequest() : std::nullopt;
        if (!request) {
            break;
        }
        BySide<Move> moves;
        moves[side] = direction;
        moves[other(side)] = botzone::readNewestRequest(*request);
        game.step(moves);
    }
    return ExitStatus::Done;
}

} // namespace

cli::Command botCommand() {
    return {.name = "duel bot",
            .synopsis = "--level L [--move-ms N] [--seed N] [--keep-running]",
            .options = {{"level", "Play as easy, medium, hard or expert.", "L"},
                        {"move-ms", "Answer within N milliseconds (1000).", "N"},
                        {"seed", "Vary the bot's random choices.", "N"},
                        {"keep-running", "Ask the host to keep the bot alive between turns."}},
            .run = actAsBot};
}

} // namespace quartet::duel
