#include "games/storage_catalogue.h"

#include "games/duel/arena/roster.h"
#include "games/snake/levels/level_library.h"
#include "games/sokoban/levels/tables.h"
#include "games/version1/database_upgrade.h"
#include "games/version1/replay_upgrade.h"

namespace quartet {

Schema suiteSchema() {
    return {{snake::LevelLibrary::tables(), duel::roster::tables(), sokoban::tables()},
            version1::upgradeDatabase,
            version1::upgradeReplay};
}

} // namespace quartet
