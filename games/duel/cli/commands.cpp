#include "games/duel/cli/commands.h"

#include "games/duel/cli/bot_command.h"
#include "games/duel/cli/compare_command.h"
#include "games/duel/cli/match_command.h"
#include "games/duel/cli/network_commands.h"
#include "games/duel/cli/ratings_command.h"
#include "games/duel/cli/request_command.h"
#include "games/duel/cli/roster_commands.h"
#include "games/duel/cli/tournament_commands.h"

namespace quartet::duel {

QList<cli::Command> commands() {
    return QList{matchCommand(), compareCommand()} + tournamentCommands() + networkCommands() +
           rosterCommands() + QList{ratingsCommand(), requestCommand(), botCommand()};
}

} // namespace quartet::duel
