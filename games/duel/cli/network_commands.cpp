#include "games/duel/cli/network_commands.h"

#include "common/net/guest.h"
#include "common/net/host.h"
#include "games/duel/arena/tournament.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/cli/network_series.h"
#include "games/duel/cli/players.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

QString requiredName(const CommandLine& flags, const QString& flag) {
    if (!flags.isSet(flag)) {
        throw UsageError("--" + flag + " NAME is missing");
    }
    if (net::tidyName(flags.value(flag)) != flags.value(flag)) {
        flags.reject(flag,
                     QString("a name of 1 to %1 visible characters").arg(Participant::longestName));
    }
    return flags.value(flag);
}

ExitStatus host(const cli::Invocation& call) {
    const CommandLine& flags = call.flags;
    const QString admitted = requiredName(flags, "admit");
    const int games = flags.number("games", 1, mostGames).value_or(1);
    const auto firstSeed = flags.number<std::uint64_t>("seed").value_or(randomMapSeed());
    const auto moveMs =
        static_cast<int>(moveLimitIn(flags).value_or(std::chrono::milliseconds()).count());
    const net::Address address{flags.value("listen"),
                               flags.number<quint16>("port").value_or(net::usualPort)};
    const MapChoice maps = mapsIn(flags);
    const auto store = call.openStore();
    const Entrant bot = entrantIn(call, call.operands.first(), *store);
    RuleSet ruleSet = rulesIn(flags, bot.isOutside());
    // Before any guest is waited for, refuse maps that the bot does not know.
    Tournament series{.entrants = {bot}, .gamesPerPair = games, .seed = firstSeed};
    series.maps = maps;
    prepareEntrants(series);
    const auto plan = [&](int number) {
        const auto seed = firstSeed + static_cast<std::uint64_t>((number - 1) / 2);
        Setup setup = matchSetup(ruleSet, seed, {});
        if (maps != MapChoice()) {
            setup.layout = layoutOf(mapFor(maps, ruleSet, seed));
        }
        return net::Start{.setup = setup, .hostSeat = (number - 1) % 2, .moveMs = moveMs};
    };
    net::Host link(rules(), bot.participant,
                   flags.isSet("name") ? requiredName(flags, "name") : bot.name(), plan, address);
    if (address.port == 0) {
        flags.complain(QString("listening on port %1").arg(link.port()));
    }
    const auto screen = [&] {
        for (const net::Applicant& applicant : link.applicants()) {
            if (applicant.name != admitted) {
                flags.complain(QString("turned away '%1', since --admit names '%2'")
                                   .arg(applicant.name, admitted));
                link.turnAway(applicant.id);
                continue;
            }
            // As in `duel match`, an outside bot brings its rules along.
            if (!flags.isSet("rules") && link.game().number == 0 &&
                applicant.board.toStdString() == ruleSetId(RuleSet::Arena)) {
                ruleSet = RuleSet::Arena;
            }
            link.admit(applicant.id);
        }
    };
    QObject::connect(&link, &net::Host::applicantsChanged, &link, screen, Qt::QueuedConnection);
    return NetworkSeries(link, bot, games, call, *store).run();
}

ExitStatus join(const cli::Invocation& call) {
    const std::optional<net::Address> address = net::Address::fromText(call.operands.first());
    if (!address) {
        throw UsageError("'" + call.operands.first() + "' is no ADDRESS:PORT");
    }
    const QString name = requiredName(call.flags, "name");
    const auto store = call.openStore();
    const Entrant bot = entrantIn(call, call.operands.last(), *store);
    net::Guest link(rules(), bot.participant,
                    {.name = name,
                     .board = QString::fromUtf8(bot.isOutside() ? ruleSetId(RuleSet::Arena) : "")},
                    *address);
    return NetworkSeries(link, bot, std::nullopt, call, *store).run();
}

} // namespace

QList<cli::Command> networkCommands() {
    const QCommandLineOption name{"name", "What the other end is to call the player.", "NAME"};
    const QList<QCommandLineOption> hosting{
        {"listen", "Listen at this numeric address (all of them).", "ADDRESS"},
        {"port", "Listen on this port (47470); with 0, on any, which is then named.", "N"},
        {"admit", "Let in the guest of this name, and turn all others away.", "NAME"},
        {"games", "Play N games (1), swapping corners each time.", "N"}};
    return {
        {.name = "duel host",
         .synopsis =
             "PLAYER --admit NAME [--listen ADDRESS] [--port N] [--name NAME] [options of match]",
         .operands = {1, 1, "one player: a level, a registered bot or botzone:COMMAND"},
         .options = hosting + QList{name} + mapOptions() + playerOptions(),
         .run = host},
        {.name = "duel join",
         .synopsis = "ADDRESS:PORT PLAYER --name NAME [--move-ms N] [--memory MIB]",
         .operands = {2, 2, "the host's address, and one player"},
         .options = QList{name} + playerOptions(),
         .run = join}};
}

} // namespace quartet::duel
