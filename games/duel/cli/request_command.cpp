#include "games/duel/cli/request_command.h"

#include "common/cli/output.h"
#include "common/core/session.h"
#include "games/duel/arena/botzone_log.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/past_turn.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

PlayedMatch replayed(const Replay& replay, Transcript transcript) {
    if (replay.setup.category.game != rules().id) {
        throw InvalidData("it is a game of " + replay.setup.category.game + ", not of duel");
    }
    Session session(rules(), replay.setup);
    if (!session.restore(replay)) {
        throw InvalidData("the inputs do not lead to the recorded result");
    }
    return {session.game<Game>(), replay, std::move(transcript)};
}

PlayedMatch storedMatch(const cli::Invocation& call, qint64 id) {
    const auto store = call.openStore();
    const std::optional<Replay> replay = Results(*store).replayOf(id);
    cli::checkReadable(*store);
    if (!replay) {
        throw InvalidData("no match has this id; 'scores list' shows them");
    }
    return replayed(*replay, transcriptOf(*store, id).value_or(Transcript()));
}

PlayedMatch matchIn(const cli::Invocation& call) {
    const QString& word = call.operands.first();
    try {
        if (const auto id = parseNumber<qint64>(word.toStdString())) {
            return storedMatch(call, *id);
        }
        return botzone::looksLikeLog(word)
                   ? botzone::readLogFile(word)
                   : replayed(readReplayFile(word, call.schema.upgradeReplay), {});
    } catch (const InvalidData& error) {
        throw InvalidData(word.toStdString() + ": " + error.what());
    }
}

std::optional<Side> sideFromId(std::string_view id) {
    if (id != "blue" && id != "red") {
        return std::nullopt;
    }
    return id == "blue" ? Side::Blue : Side::Red;
}

ExitStatus printRequest(const cli::Invocation& call) {
    const CommandLine& flags = call.flags;
    const std::optional<Side> side = flags.parsed("side", "blue or red", sideFromId);
    const Protocol protocol =
        flags.parsed("protocol", "botzone or kob", protocolFromId).value_or(Protocol::Botzone);
    if (!side || !flags.isSet("turn")) {
        throw UsageError("'duel request' needs --turn and --side");
    }
    const PlayedMatch match = matchIn(call);
    if (match.game.turns() == 0) {
        throw InvalidData("the match has no turns");
    }
    const int turn = flags.number("turn", 1, match.game.turns()).value_or(1);
    const PastTurn past(match.game, match.transcript, turn, *side);
    if (const std::optional<QString> reason = past.refusal(protocol)) {
        throw InvalidData(reason->toStdString());
    }
    const TurnNotes* notes = match.transcript.find(*side, turn);
    if (protocol == Protocol::Botzone &&
        match.replay.setup.participant(seatOf(*side)).kind == Participant::Kind::OutsideBot &&
        (notes == nullptr || notes->extent == TurnNotes::Extent::Dropped)) {
        flags.complain("warning: only the moves of this turn were kept, not the bot's own data");
    }
    cli::print(QString::fromUtf8(past.request(protocol)) + '\n');
    return ExitStatus::Done;
}

} // namespace

cli::Command requestCommand() {
    return {.name = "duel request",
            .synopsis = "ID|FILE --turn N --side blue|red [--protocol botzone|kob]",
            .operands = {1, 1, "a match's id, a replay or a Botzone match log"},
            .options = {{"turn", "Print the request of turn N, counted from 1.", "N"},
                        {"side", "Print the request to blue or to red.", "SIDE"},
                        {"protocol", "botzone, or kob for King of Bots (botzone).", "P"}},
            .run = printRequest};
}

} // namespace quartet::duel
