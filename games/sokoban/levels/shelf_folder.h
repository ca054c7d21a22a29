#pragma once

#include "games/sokoban/levels/library.h"

#include <QDir>

/// The folder that holds one collection of the library. All that writes throws InvalidData.
namespace quartet::sokoban::shelf_folder {

inline constexpr QStringView ownPrefix = u"own-";
inline constexpr const char* ownFileName = "levels.sok";

/// `shelf.json`: what the list shows, and how to read the files beside it.
struct Label {
    Library::Shelf shelf{};
    bool isFolder = false;
    QString chosenEncoding{};
};

QString filesOf(const QString& folder);
Label readLabel(const QString& folder);
void writeLabel(const QString& folder, const Label& label);
Source storedSource(const QString& folder, const Label& label);

/// Fills a folder aside and renames it, so that no other window, nor a crash, sees half of it.
void store(const QString& library, const Label& label, const QList<SourceFile>& files);
/// Moves the folder out of sight first, for the same reason.
void discard(const QString& library, const QString& folder);
/// Moves a collection into `removed`; an own one as one file that is named after it.
void retire(const QString& folder, const QDir& removed);

[[noreturn]] void refuseToWriteIn(const QString& folder, const QString& cause);

} // namespace quartet::sokoban::shelf_folder
