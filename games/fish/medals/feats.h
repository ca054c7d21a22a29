#pragma once

#include "common/core/feats.h"

namespace quartet::fish {

namespace feat {

/// The most fruit in one feeding, and the highest multiplier that was carried.
inline constexpr const char* load = "load";
inline constexpr const char* multiplier = "multiplier";
inline constexpr const char* repelled = "repelled";
inline constexpr const char* raised = "raised";
inline constexpr const char* unhurt = "raised-unhurt";

} // namespace feat

FeatFinder featFinder();

} // namespace quartet::fish
