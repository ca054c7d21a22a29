#include "app/desktop/settings/key_table.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/control_art.h"
#include "common/ui/widgets/page_parts.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace quartet {
namespace {

class KeyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Theme theme = Theme::of(option.palette);
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect);
        if (isTitle(index)) {
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.line);
        } else if (index.column() == KeyTableModel::Keys) {
            paintKeys(*painter, option.rect, index, theme);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (isTitle(index)) {
            option->font = fontFor(TextStyle::Heading);
            option->palette.setColor(QPalette::Text, Theme::of(option->palette).text);
        } else if (index.column() == KeyTableModel::Keys) {
            option->text.clear();
        }
    }

private:
    static bool isTitle(const QModelIndex& index) {
        return !index.flags().testFlag(Qt::ItemIsSelectable);
    }

    static void paintKeys(QPainter& painter, const QRectF& cell, const QModelIndex& index,
                          const Theme& theme) {
        const QStringList caps = index.data(KeyTableModel::CapsRole).toStringList();
        const QList<KeyHint> keys{{caps, caps.isEmpty() ? index.data().toString() : QString()}};
        const QSizeF size = overlays::keysSize(keys);
        const QPointF corner(cell.left() + controlArt::cellMargin,
                             std::round(cell.center().y() - size.height() / 2 - 1));
        overlays::paintKeys(painter, keys, corner, theme);
        if (index.data(KeyTableModel::ConflictRole).toBool()) {
            const double side = size.height();
            const QRectF badge(
                std::min(corner.x() + size.width() + Theme::spacing, cell.right() - side),
                corner.y() + 1, side, side);
            fillRounded(painter, badge, Theme::controlRadius, theme.gold);
            paintGlyph(painter, Glyph::Warning, badge.adjusted(3, 3, -3, -3), theme.onAccent);
        }
    }
};

} // namespace

KeyTableModel::KeyTableModel(const KeyMap& keys, QObject* parent)
    : QAbstractTableModel(parent), keys_(keys) {
    connect(&keys, &KeyMap::changed, this, [this] {
        emit dataChanged(index(0, Keys), index(static_cast<int>(rows_.size()) - 1, Keys));
    });
}

void KeyTableModel::setGroups(const QList<KeyGroup>& groups) {
    beginResetModel();
    rows_.clear();
    for (const KeyGroup& group : groups) {
        rows_.append({{}, group.title, {}});
        for (const KeyAction& action : group.actions) {
            rows_.append({action.id, action.name, group.title});
        }
    }
    endResetModel();
}

QStringList KeyTableModel::conflictsOf(const QString& id) const {
    QStringList sentences;
    for (const BoundKey& key : keys_.keysOf(id)) {
        for (const QString& rival : keys_.rivals(id, key)) {
            if (const auto row = std::ranges::find(rows_, rival, &Row::id); row != rows_.end()) {
                sentences << tr("%1 is also the key of “%2” (%3).")
                                 .arg(key.label(), row->name, row->group);
            }
        }
    }
    return sentences;
}

QStringList KeyTableModel::capsOf(const QString& id) const {
    QStringList caps;
    for (const BoundKey& key : keys_.keysOf(id)) {
        caps << key.label();
    }
    return caps;
}

int KeyTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int KeyTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KeyTableModel::data(const QModelIndex& index, int role) const {
    const Row row = rows_.value(index.row());
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Name) {
            return row.name;
        }
        if (row.id.isEmpty()) {
            return {};
        }
        return capsOf(row.id).isEmpty() ? tr("No key") : capsOf(row.id).join(", ");
    case Qt::AccessibleTextRole:
        // Whole rows are chosen, so either cell says it all.
        return row.id.isEmpty()
                   ? row.name
                   : tr("%1: %2").arg(row.name, index.siblingAtColumn(Keys).data().toString());
    case Qt::AccessibleDescriptionRole:
        return (QStringList{row.group} + conflictsOf(row.id)).join('\n');
    case IdRole:
        return row.id;
    case CapsRole:
        return capsOf(row.id);
    case ConflictRole:
        return !conflictsOf(row.id).isEmpty();
    default:
        return {};
    }
}

QVariant KeyTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == Name ? tr("Action") : tr("Keys");
}

Qt::ItemFlags KeyTableModel::flags(const QModelIndex& index) const {
    return rows_.value(index.row()).id.isEmpty() ? Qt::NoItemFlags
                                                 : QAbstractTableModel::flags(index);
}

QTableView* makeKeyTable(KeyTableModel* model) {
    QTableView* table = makeTable(model);
    table->setItemDelegate(new KeyDelegate(table));
    table->setAlternatingRowColors(false);
    table->horizontalHeader()->hide();
    return table;
}

} // namespace quartet
