#include "common/ui/medals/medal.h"

#include <set>

namespace quartet {

MedalProgress MedalGoal::progressIn(const FeatRecord& record) const {
    int done = 0;
    std::set<std::string_view> different;
    for (const FeatRecord::Advance& advance : record.advances()) {
        if (advance.feat == feat) {
            done = advance.value;
        } else if (feat.ends_with('/') && advance.feat.starts_with(feat)) {
            done += different.insert(advance.feat).second ? 1 : 0;
        }
        if (done >= needed) {
            return {needed, needed, advance.time};
        }
    }
    return {done, needed};
}

} // namespace quartet
