#include "app/desktop/profiles/medal_list.h"

#include "common/ui/graphics/overlays.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/medals/medal_art.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace quartet {
namespace {

constexpr int mostColumns = 5;

int step() {
    return scaledByFont(Theme::spacing);
}

int sideMargin() {
    return 5 * step() / 4;
}

int lineHeight(TextStyle style) {
    return QFontMetrics(fontFor(style)).height();
}

/// Of a name, the longest of the tasks and a status, in a cell of this width.
int wordsHeight(const MedalShelf& shelf, int width) {
    const QFontMetrics metrics(fontFor(TextStyle::Caption));
    int task = 0;
    for (const MedalShelf::Entry& entry : shelf.entries) {
        const QRect room(0, 0, width - 2 * sideMargin(), 0);
        task =
            std::max(task, metrics.boundingRect(room, Qt::TextWordWrap, entry.medal.task).height());
    }
    return lineHeight(TextStyle::Strong) + task + step() / 2 + lineHeight(TextStyle::Caption);
}

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(MedalList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const MedalShelf& shelf = list_.shelf();
        const MedalShelf::Entry& entry = shelf.entries.at(index.row());
        const Theme theme = Theme::of(list_.palette());
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect card = option.rect - (QMargins() + 3 * step() / 8);
        const bool isEarned = entry.progress.isEarned();
        fillRounded(*painter, card, Theme::radius,
                    isEarned ? mix(theme.card, shelf.accent, 0.08) : theme.card);
        strokeRounded(*painter, card, Theme::radius,
                      option.state.testFlag(QStyle::State_HasFocus)
                          ? QPen(theme.text, Theme::focusWidth)
                          : QPen(theme.line, 1));

        const QRect inside = option.rect - QMargins(sideMargin(), step(), sideMargin(), step());
        const int words = wordsHeight(shelf, option.rect.width());
        const int spare = inside.height() - words;
        const int side = std::min({spare, spare * 3 / 4 + 2 * step(), inside.width() * 3 / 4});
        const int top = inside.top() + (spare - side) / 2;
        const double ratio = list_.devicePixelRatioF();
        QPixmap medal =
            paintMedal(entry.medal, isEarned, shelf.accent, qRound(side * ratio), theme);
        medal.setDevicePixelRatio(ratio);
        painter->drawPixmap(inside.center().x() - side / 2, top, medal);
        paintWords(*painter, entry, {inside.left(), top + side, inside.width(), words}, theme);
        if (entry.isNew) {
            paintNewMark(*painter, card, theme);
        }
    }

private:
    void paintWords(QPainter& painter, const MedalShelf::Entry& entry, QRect area,
                    const Theme& theme) const {
        painter.setFont(fontFor(TextStyle::Strong));
        painter.setPen(theme.text);
        painter.drawText(
            area, Qt::AlignHCenter,
            painter.fontMetrics().elidedText(entry.medal.name, Qt::ElideRight, area.width()));
        area.setTop(area.top() + lineHeight(TextStyle::Strong));
        painter.setFont(fontFor(TextStyle::Caption));
        painter.setPen(theme.secondary);
        painter.drawText(area, Qt::AlignHCenter | Qt::TextWordWrap, entry.medal.task);
        area.setTop(area.bottom() + 1 - lineHeight(TextStyle::Caption));
        const MedalProgress& progress = entry.progress;
        if (progress.isEarned() || progress.needed == 1) {
            painter.setPen(progress.isEarned() ? theme.text : theme.secondary);
            painter.drawText(area, Qt::AlignCenter, entry.status());
            return;
        }
        const int figures = painter.fontMetrics().horizontalAdvance(entry.status()) + step();
        const int bar = std::min(area.width() - step() - figures, 12 * step());
        area.setLeft(area.left() + (area.width() - bar - figures) / 2);
        painter.drawText(QRect(area.left() + bar, area.top(), figures, area.height()),
                         Qt::AlignRight | Qt::AlignVCenter, entry.status());
        overlays::paintProgress(
            painter, QRectF(area.left(), area.center().y() - step() / 4.0, bar, 0.75 * step()),
            static_cast<double>(progress.done) / progress.needed, list_.shelf().accent, theme);
    }

    static void paintNewMark(QPainter& painter, const QRect& card, const Theme& theme) {
        const QString word = MedalList::tr("New");
        QRect pill(QPoint(), painter.fontMetrics().size(0, word) + QSize(step(), 0));
        pill.moveTopRight(card.topRight() + QPoint(-step(), step()) * 0.75);
        fillRounded(painter, pill, pill.height() / 2.0, theme.text);
        painter.setPen(theme.card);
        painter.drawText(pill, Qt::AlignCenter, word);
    }

    MedalList& list_;
};

} // namespace

MedalList::MedalList() {
    setItemDelegate(new CardPainter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setSelectionBehavior(SelectItems); // Or a pad would not move across.
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
}

void MedalList::setShelf(MedalShelf shelf) {
    // The same shelf keeps its items, and so the focus, while more is found.
    if (shelf.title != shelf_.title) {
        clear();
    }
    shelf_ = std::move(shelf);
    setAccessibleName(shelf_.title);
    for (int row = 0; const MedalShelf::Entry& entry : std::as_const(shelf_.entries)) {
        QListWidgetItem* card = row < count() ? item(row) : new QListWidgetItem(this);
        const QStringList words{entry.medal.name, entry.status(), entry.medal.task};
        card->setText(entry.medal.name);
        card->setData(Qt::AccessibleTextRole,
                      (entry.isNew ? QStringList{tr("New")} + words : words).join(", "));
        ++row;
    }
    fitCards();
    viewport()->update();
}

void MedalList::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListWidget::resizeEvent(event);
}

void MedalList::fitCards() {
    const auto cellIn = [this](int room) {
        const int columns =
            std::clamp(room / (17 * step()), 1, std::clamp(count(), 1, mostColumns));
        const int rows = std::max(1, (count() + columns - 1) / columns);
        const int least = wordsHeight(shelf_, room / columns) + 8 * step();
        return std::pair(QSize(room / columns, std::max(least, height() / rows)),
                         least * rows <= height());
    };
    // If it came only as needed, QListView would always keep room for it.
    const auto [cell, fits] = cellIn(width() - 1);
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    setGridSize(fits ? cell : cellIn(width() - 1 - verticalScrollBar()->sizeHint().width()).first);
}

} // namespace quartet
