#pragma once

#include "common/core/feats.h"

#include <QDateTime>
#include <QList>

namespace quartet {

/// The best that one player has done in one game, and when each best was reached.
class FeatRecord {
public:
    /// A game in which a feat was done better than ever before.
    struct Advance {
        std::string feat;
        int value = 0;
        /// Invalid where it is not known.
        QDateTime time{};
        /// The game's id among the results, or 0.
        qint64 result = 0;

        bool operator==(const Advance&) const = default;
    };

    /// Both keep only what is better than before, so games are added from the oldest on.
    void add(const Advance& advance);
    void add(const Feats& feats, const QDateTime& time = {}, qint64 result = 0);

    /// 0 for one that has not been done.
    int best(std::string_view feat) const;
    const Feats& bests() const { return bests_; }
    /// The oldest first.
    const QList<Advance>& advances() const { return advances_; }

private:
    Feats bests_;
    QList<Advance> advances_;
};

} // namespace quartet
