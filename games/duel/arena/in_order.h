#pragma once

#include <QMap>

#include <optional>

namespace quartet::duel {

/// Takes things numbered from 0 in any order, and hands them on in the order of their numbers.
template <typename Thing>
class InOrder {
public:
    void add(qint64 number, const Thing& thing) { waiting_.insert(number, thing); }

    /// The next one, if it has come.
    std::optional<Thing> take() {
        return waiting_.contains(next_) ? std::optional(waiting_.take(next_++)) : std::nullopt;
    }

    /// Those that have not been taken, in order.
    QList<Thing> waiting() const { return waiting_.values(); }

private:
    QMap<qint64, Thing> waiting_;
    qint64 next_ = 0;
};

} // namespace quartet::duel
