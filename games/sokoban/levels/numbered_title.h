#pragma once

#include <QString>

namespace quartet::sokoban {

/// Such as "3. Ladder". A title that has its number as a word does not get it twice, and a
/// level without a title has its number alone.
inline QString numberedTitle(const QString& title, int index) {
    QString number = QString::number(index + 1);
    if (title.isEmpty()) {
        return number;
    }
    return title.split(u' ').contains(number) ? title : number + ". " + title;
}

} // namespace quartet::sokoban
