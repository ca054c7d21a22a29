#include "games/duel/ui/bot_help.h"

#include "games/duel/ai/bot.h"

namespace quartet::duel {
namespace {

/// About a fifth of a second.
constexpr std::int64_t nodesForHint = 400'000;

} // namespace

std::vector<Track> helpedTracks(const Game& match, int turns, Side helped) {
    std::vector<Track> tracks(bothSides.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (const Side side : bothSides) {
            const Move& move = match.history().at(static_cast<std::size_t>(turn))[side];
            tracks.at(static_cast<std::size_t>(side))
                .append(actionFor(move, side == helped && turn + 1 == turns));
        }
    }
    return tracks;
}

BotHelp::BotHelp() {
    hint_.setAutoRepeat(false);
}

void BotHelp::retranslate() {
    hint_.setText(tr("Hint"));
    takeBack_.setText(tr("Take back"));
}

void BotHelp::advise(const Game& game, Side side) {
    task_.start(
        [game, side](const std::stop_token& stop) {
            return makeBot(BotLevel::Expert, 1)
                ->choose(game, side, {.nodes = nodesForHint, .stop = stop});
        },
        [this](Direction move) {
            advice_ = move;
            emit advised(move);
        });
}

void BotHelp::forget() {
    task_.cancel();
    advice_.reset();
}

} // namespace quartet::duel
