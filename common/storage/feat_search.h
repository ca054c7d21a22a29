#pragma once

#include "common/storage/feat_record.h"

namespace quartet {

class Store;

/// The feats in all of a profile's results of one game, or the guest's for 0.
///
/// The first search replays every game, so this is work for a Task:
///
///     task_.start([&store, profile = store.profile()](const std::stop_token& stop) {
///         return searchFeats(store, featFinder(), profile, stop);
///     }, [this](const FeatRecord& record) { show(record); });
///
/// How far it has come is kept, also if it is stopped, and the next search goes on from there.
/// During a long one, `onProgress` hears now and then of what has been found so far.
FeatRecord searchFeats(Store& store, const FeatFinder& finder, qint64 profile,
                       const std::stop_token& stop = {},
                       const std::function<void(const FeatRecord&)>& onProgress = {});

} // namespace quartet
