#include "common/storage/feat_record.h"

namespace quartet {

void FeatRecord::add(const Advance& advance) {
    if (advance.value > best(advance.feat)) {
        bests_[advance.feat] = advance.value;
        advances_ << advance;
    }
}

void FeatRecord::add(const Feats& feats, const QDateTime& time, qint64 result) {
    for (const auto& [feat, value] : feats) {
        add({feat, value, time, result});
    }
}

int FeatRecord::best(std::string_view feat) const {
    const auto found = bests_.find(feat);
    return found == bests_.end() ? 0 : found->second;
}

} // namespace quartet
