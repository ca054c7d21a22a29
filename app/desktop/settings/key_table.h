#pragma once

#include "common/ui/input/key_map.h"

#include <QAbstractTableModel>

class QTableView;

namespace quartet {

/// A row for each action with its keys as they are bound now, under a row for its group's title.
class KeyTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Keys, ColumnCount };
    /// CapsRole holds the keys' labels.
    enum Role { IdRole = Qt::UserRole, CapsRole, ConflictRole };

    KeyTableModel(const KeyMap& keys, QObject* parent);

    void setGroups(const QList<KeyGroup>& groups);
    /// A sentence for each of the action's keys that another action has too.
    QStringList conflictsOf(const QString& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        /// Empty for a group's title.
        QString id;
        QString name;
        QString group;
    };

    QStringList capsOf(const QString& id) const;

    const KeyMap& keys_;
    QList<Row> rows_;
};

/// Shows the model's keys as caps.
QTableView* makeKeyTable(KeyTableModel* model);

} // namespace quartet
