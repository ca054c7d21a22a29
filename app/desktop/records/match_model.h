#pragma once

#include "common/storage/matches.h"
#include "common/ui/play/app_services.h"
#include "common/ui/play/portraits.h"

#include <QAbstractTableModel>
#include <QCache>

namespace quartet {

/// A list of finished games of any length. It holds their ids, and reads the rest a page at a time.
class MatchModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PlayersColumn, GameColumn, ResultColumn, ScoreColumn, DateColumn, ColumnCount };

    explicit MatchModel(const AppServices& services) : services_(services) {}

    void setIds(QList<qint64> ids);
    const QList<qint64>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A match as it is shown.
    struct Row {
        QStringList texts;
        QIcon portrait;
        bool isOwn = false;
    };
    using Page = QHash<qint64, Row>;

    static QString resultText(const Match& match, const GameModule& game, const QStringList& names);
    Row rowFor(const Match& match, const GameModule& game) const;
    /// Empty if another window has deleted it.
    Row rowAt(int row) const;

    const AppServices& services_;
    Portraits portraits_;
    QList<qint64> ids_;
    mutable QCache<int, Page> pages_{8};
};

} // namespace quartet
