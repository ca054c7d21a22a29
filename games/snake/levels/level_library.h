#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/schema.h"
#include "games/snake/levels/level_collection.h"

#include <QDir>

namespace quartet::snake {

/// The level files that the player has opened, as copies in the data folder. All but ids() throw
/// InvalidData with a translated cause.
class LevelLibrary {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::LevelLibrary)

public:
    static GameTables tables();

    explicit LevelLibrary(const DataFolder& folder);

    /// In the order of their titles.
    QStringList ids() const;
    static QString titleOf(const QString& id);
    LevelCollection load(const QString& id) const;

    /// Both return the id, and refuse a text without a level that can be played. A file that is
    /// opened again under the same title takes the place of its earlier copy.
    QString import(const QString& path) const;
    QString importText(const QString& pasted) const;
    void remove(const QString& id) const;

private:
    QString add(const QByteArray& bytes, const QString& origin, const QString& fallbackTitle) const;
    QString pathOf(const QString& id) const;

    QDir folder_;
};

} // namespace quartet::snake
