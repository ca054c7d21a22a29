#pragma once

#include "common/storage/schema.h"

namespace quartet::sokoban {

GameTables tables();

} // namespace quartet::sokoban
