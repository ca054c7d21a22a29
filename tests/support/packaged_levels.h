#pragma once

#include "games/sokoban/formats/reader.h"
#include "tests/support/files.h"

#include <QDir>

namespace quartet::testing {

inline constexpr const char* packagedLevelsFolder = "/usr/share/games/cavepacker/maps";

struct PackagedLevel {
    QString name;
    sokoban::Board board;
    std::vector<Direction> solution;
};

/// The 1,011 levels of Debian's cavepacker-data that have a solution, or none without the package.
inline QList<PackagedLevel> packagedLevels() {
    QList<PackagedLevel> levels;
    const QDir folder(packagedLevelsFolder);
    for (const QFileInfo& file : folder.entryInfoList({"*.sol"}, QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName();
        levels.append(
            {name, sokoban::readCollectionAt(folder.filePath(name + ".sok")).levels.front().board(),
             sokoban::readLurd(QString::fromUtf8(contentsOf(file.filePath()))).directions});
    }
    return levels;
}

} // namespace quartet::testing
