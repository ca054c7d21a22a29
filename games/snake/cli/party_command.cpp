#include "games/snake/cli/party_command.h"

#include "common/core/session.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/cli/series_of_games.h"
#include "games/snake/rules/rules.h"

namespace quartet::snake {
namespace {

Difficulty skillNamed(const QString& name) {
    const std::optional<Difficulty> skill = difficultyFromId(name.toStdString());
    if (!skill) {
        throw UsageError("there is no bot '" + name + "'; choose from easy, medium, hard");
    }
    return *skill;
}

std::string arenaFrom(const CommandLine& flags) {
    QStringList ids;
    for (const Arena& arena : allArenas()) {
        ids << QString::fromUtf8(arena.id);
    }
    const auto parse = [](const std::string& id) {
        return findArena(id) != nullptr ? std::optional(id) : std::nullopt;
    };
    return flags.parsed("arena", "one of " + ids.join(", "), parse).value_or(everyArena);
}

/// A table has no column type for lists, so it gets them as text.
QVariant fieldOf(const QVariantList& places, cli::OutputFormat format) {
    return format == cli::OutputFormat::JsonLines ? QVariant(places)
                                                  : QVariant(places).toStringList().join(' ');
}

ExitStatus playRounds(const cli::Invocation& call) {
    std::vector<Difficulty> skills;
    std::ranges::transform(call.operands, std::back_inserter(skills), skillNamed);
    Setup setup{{rules().id, partyMode, Difficulty::Medium, arenaFrom(call.flags)},
                rules().version};
    std::ranges::transform(skills, std::back_inserter(setup.participants), botOf);

    QList<int> firsts(call.operands.size());
    const auto play = [&](std::uint64_t seed, const std::stop_token& stop, const auto& /*show*/) {
        setup.seed = seed;
        Session session(rules(), setup);
        for (int seat = 0; const Difficulty skill : skills) {
            session.seat(seat, std::make_shared<PartyBot>(skill, seat, seed));
            ++seat;
        }
        const auto& game = session.game<PartyGame>();
        while (game.stage() != PartyGame::Stage::Table && !stop.stop_requested()) {
            session.step();
        }
        QVariantList places;
        for (const PartyGame::Seat& seat : game.seats()) {
            firsts[places.size()] += seat.place == 1 ? 1 : 0;
            places << seat.place;
        }
        return QVariantList{static_cast<qint64>(seed), fieldOf(places, call.format),
                            game.field().steps()};
    };
    const auto summarise = [&](const QList<QVariantList>& rows) {
        QStringList shares;
        for (const QString& name : call.operands) {
            shares << QString("%1 %2").arg(name).arg(firsts[shares.size()]);
        }
        return QString("\nFirst places in %1: %2\n").arg(rows.size()).arg(shares.join(", "));
    };
    return SeriesOfGames{{"seed", "places", "steps"}, play, summarise}.run(call);
}

} // namespace

cli::Command partyCommand() {
    return {.name = "snake party",
            .synopsis = "BOT BOT [BOT [BOT]] [--games N] [--seed N] [--arena A]",
            .operands = {2, Layout::mostSnakes, "two to four bots: easy, medium or hard"},
            .options = SeriesOfGames::options() +
                       QList<QCommandLineOption>{{"arena", "Only this arena (one by lot).", "A"}},
            .run = playRounds};
}

} // namespace quartet::snake
