#include "common/ui/widgets/page_parts.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QEvent>
#include <QHeaderView>
#include <QTableView>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

/// Its rows keep up with the size of the text.
class Table : public QTableView {
protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::FontChange) {
            verticalHeader()->setDefaultSectionSize(scaledByFont(5 * step));
            setIconSize(QSize(1, 1) * scaledByFont(3 * step));
        }
        QTableView::changeEvent(event);
    }
};

QWidget* makeFaintGlyph(Glyph glyph) {
    auto* picture =
        new PaintedWidget([glyph](QPainter& painter, const QRect& rect, const Theme& theme) {
            const QRect square((rect.width() - rect.height()) / 2, 0, rect.height(), rect.height());
            paintGlyph(painter, glyph, square, mix(theme.line, theme.secondary, 0.3));
        });
    picture->setMaximumHeight(scaledByFont(10 * step)); // It gives way in a low window.
    return picture;
}

} // namespace

CentredPage::CentredPage() : column_(this) {
    column_.setSizeConstraint(QLayout::SetNoConstraint);
    column_.setContentsMargins({});
    column_.setSpacing(3 * step / 2);
}

void CentredPage::resizeEvent(QResizeEvent* /*event*/) {
    const QSize largestContent(scaledByFont(172 * step), scaledByFont(96 * step));
    const bool isTight = width() < scaledByFont(120 * step) || height() < scaledByFont(70 * step);
    const int margin = scaledByFont(isTight ? 2 * step : 4 * step);
    const int across = std::max(margin, (width() - largestContent.width()) / 2);
    const int down = std::max(margin * 3 / 4, (height() - largestContent.height()) / 2);
    column_.setSpacing(scaledByFont(isTight ? step : 3 * step / 2));
    setContentsMargins(across, down * 7 / 8, across, down * 9 / 8);
}

Panel::Panel() : column_(this) {
    column_.setContentsMargins(QMargins() + step);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), Theme::radius, theme.card);
    strokeRounded(painter, rect(), Theme::radius, QPen(theme.line, 1));
}

void Panel::addView(QAbstractItemView* view) {
    view->setFrameShape(QFrame::NoFrame);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setTabKeyNavigation(false);
    column_.addWidget(view);
}

Panel* inPanel(QAbstractItemView* view) {
    auto* panel = new Panel;
    panel->addView(view);
    return panel;
}

QTableView* makeTable(QAbstractItemModel* model) {
    auto* table = new Table;
    table->setModel(model);
    table->setFont(fontFor(TextStyle::Body));
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionsClickable(false);
    return table;
}

EmptyNote::EmptyNote(Glyph glyph)
    : heading_(makeLabel(TextStyle::Heading)),
      note_(makeCentredLabel(TextStyle::Body, Emphasis::Secondary)),
      button_(makeButton(Emphasis::Primary)) {
    setFocusProxy(button_);
    column().addStretch(1);
    column().addWidget(makeFaintGlyph(glyph), 8);
    column().addWidget(heading_, 0, Qt::AlignHCenter);
    column().addWidget(note_);
    column().addWidget(button_, 0, Qt::AlignHCenter);
    column().addStretch(1);
}

void EmptyNote::setTexts(const QString& heading, const QString& note, const QString& action) {
    heading_->setText(heading);
    note_->setText(note);
    button_->setText(action);
}

} // namespace quartet
