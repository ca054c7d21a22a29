#pragma once

#include "common/core/daily.h"

#include <QDate>

// Qt converts these itself only with a standard library that has time zones.
namespace quartet {

/// A clock that is far out gives the first or the last day.
inline Day toDay(QDate date) {
    return std::clamp(std::chrono::year(date.year()) / date.month() / date.day(), firstDay,
                      lastDay);
}

inline QDate toDate(Day day) {
    return QDate(1970, 1, 1).addDays(std::chrono::sys_days(day).time_since_epoch().count());
}

} // namespace quartet
