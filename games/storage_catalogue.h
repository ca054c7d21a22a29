#pragma once

#include "common/storage/schema.h"

namespace quartet {

/// The tables that the suite's games own, and how to read what its first release stored.
Schema suiteSchema();

} // namespace quartet
