#include "games/duel/workshop/standings_table.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/page_parts.h"
#include "games/duel/workshop/standings_model.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

class ShadingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int rival = index.column() - StandingsModel::FirstRivalColumn;
        if (rival < 0 || rival == index.row()) {
            return;
        }
        const PainterScope scope(*painter);
        const Theme theme = Theme::of(option.palette);
        const QColor accent = option.palette.color(QPalette::Highlight);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect tile = option.rect.adjusted(2, 3, -2, -3);
        const QVariant share = index.data(StandingsModel::shareRole);
        if (!share.isValid()) {
            strokeRounded(*painter, tile, Theme::controlRadius, QPen(theme.line, 1));
            return;
        }
        fillRounded(*painter, tile, Theme::controlRadius,
                    mix(theme.raised, accent, share.toDouble() * (theme.isDark ? 0.55 : 0.9)));
        painter->setFont(option.font);
        painter->setPen(theme.text);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
    }
};

/// Gives the names whatever width the figures leave. When that is too little the tally goes first,
/// and then the table scrolls.
class ColumnFitter : public QObject {
public:
    explicit ColumnFitter(QTableView* table) : QObject(table), table_(table) {
        table->viewport()->installEventFilter(this);
        connect(table->model(), &QAbstractItemModel::modelReset, this, &ColumnFitter::fit);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

private:
    void fit() {
        const auto widthOf = [&](const QString& text) {
            return table_->fontMetrics().horizontalAdvance(text) + 3 * step + 2;
        };
        const int columns = table_->model()->columnCount();
        const int rivals = std::max(1, columns - StandingsModel::FirstRivalColumn);
        const int elo = widthOf("0000 ± 000");
        const int narrowestName = 16 * step;
        const int narrowestRival = widthOf("00");
        int tally = widthOf("000–00–00");
        if (narrowestName + elo + tally + rivals * narrowestRival > table_->width()) {
            tally = 0;
        }
        table_->setColumnHidden(StandingsModel::TallyColumn, tally == 0);
        const int spare = table_->viewport()->width() - elo - tally;
        const int rival =
            std::max(narrowestRival, std::min((spare - 2 * narrowestName) / rivals, 9 * step));
        const QList<int> widths{std::max(narrowestName, spare - rivals * rival), elo, tally};
        for (int column = 0; column < columns; ++column) {
            table_->setColumnWidth(column, widths.value(column, rival));
        }
    }

    QTableView* table_;
};

} // namespace

QTableView* makeStandingsTable(StandingsModel* model) {
    QTableView* table = makeTable(model);
    table->setItemDelegate(new ShadingDelegate(table));
    table->setAlternatingRowColors(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    new ColumnFitter(table);
    return table;
}

} // namespace quartet::duel
