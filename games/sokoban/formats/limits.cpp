#include "games/sokoban/formats/limits.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/rules/board.h"

#include <QLocale>

namespace quartet::sokoban {

QString beyond(Limit limit) {
    const auto grouped = [](qsizetype count) { return QLocale(QLocale::English).toString(count); };
    switch (limit) {
    case Limit::Bytes:
        return FileMessages::tr("The collection is larger than the limit of %1 MiB once unpacked.")
            .arg(mostBytes / 1024 / 1024);
    case Limit::Lines:
        return FileMessages::tr("The file has more than the limit of %1 lines.")
            .arg(grouped(mostLines));
    case Limit::Levels:
        return FileMessages::tr("The collection has more than the limit of %1 levels.")
            .arg(grouped(mostLevels));
    case Limit::BoardSide:
        return FileMessages::tr("The board is larger than the limit of %1x%1 squares.")
            .arg(Board::longestSide);
    case Limit::Moves:
        return FileMessages::tr("There are more moves than the limit of %1.")
            .arg(grouped(mostMoves));
    case Limit::RunLengthDepth:
        return FileMessages::tr("Run lengths are nested deeper than the limit of %1.")
            .arg(deepestRunLength);
    case Limit::Zip:
        return FileMessages::tr(
                   "The zip archive holds more than the limit of %L1 files or %L2 MiB.")
            .arg(mostZipMembers)
            .arg(mostZipBytes / 1024 / 1024);
    case Limit::XmlDepth:
        return FileMessages::tr("XML elements are nested deeper than the limit of %1.")
            .arg(deepestXml);
    }
    return {};
}

void ReadQuota::spendOnBytes(qsizetype count) {
    bytes_ -= count;
    if (bytes_ < 0) {
        refuse(beyond(Limit::Bytes));
    }
}

void ReadQuota::spendOnSquaresOrMoves(qsizetype count) {
    squaresAndMoves_ -= count;
    if (squaresAndMoves_ < 0) {
        refuse(beyond(Limit::Bytes));
    }
}

void ReadQuota::spendOnLevel() {
    if (--levels_ < 0) {
        refuse(beyond(Limit::Levels));
    }
}

} // namespace quartet::sokoban
