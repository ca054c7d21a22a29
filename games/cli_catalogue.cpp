#include "games/cli_catalogue.h"

#include "games/duel/arena/botzone_log.h"
#include "games/duel/cli/commands.h"
#include "games/fish/cli/commands.h"
#include "games/snake/cli/commands.h"
#include "games/sokoban/cli/commands.h"

namespace quartet {

QList<cli::Command> gameCommands() {
    return snake::commands() + duel::commands() + fish::commands() + sokoban::commands();
}

Replay replayInFile(const QString& path, ReplayUpgrade upgrade) {
    return duel::botzone::looksLikeLog(path) ? duel::botzone::readLogFile(path).replay
                                             : readReplayFile(path, upgrade);
}

} // namespace quartet
