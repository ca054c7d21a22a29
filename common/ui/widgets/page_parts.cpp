#include "common/ui/widgets/page_parts.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QHeaderView>
#include <QTableView>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

class FaintGlyph : public QWidget {
public:
    explicit FaintGlyph(Glyph glyph) : glyph_(glyph) { setFixedSize(9 * step, 9 * step); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        paintGlyph(painter, glyph_, rect(), mix(theme.line, theme.secondary, 0.3));
    }

private:
    Glyph glyph_;
};

} // namespace

CentredPage::CentredPage() : column_(this) {
    column_.setSizeConstraint(QLayout::SetNoConstraint);
    column_.setContentsMargins({});
    column_.setSpacing(3 * step / 2);
}

void CentredPage::resizeEvent(QResizeEvent* /*event*/) {
    const QSize largestContent(scaledByFont(140 * step), scaledByFont(84 * step));
    const int margin = width() < scaledByFont(120 * step) ? 2 * step : 4 * step;
    const int across = std::max(margin, (width() - largestContent.width()) / 2);
    const int down = std::max(margin * 3 / 4, (height() - largestContent.height()) / 2);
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

Panel* inPanel(QAbstractItemView* view) {
    view->setFrameShape(QFrame::NoFrame);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setTabKeyNavigation(false);
    auto* panel = new Panel;
    panel->column().addWidget(view);
    return panel;
}

QTableView* makeTable(QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setModel(model);
    table->setFont(fontFor(TextStyle::Body));
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(
        std::max(5 * step, table->fontMetrics().height() + 2 * step));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionsClickable(false);
    return table;
}

EmptyNote::EmptyNote(Glyph glyph)
    : heading_(makeLabel(TextStyle::Heading)),
      note_(makeCentredLabel(TextStyle::Body, Emphasis::Secondary)),
      button_(makeButton(Emphasis::Primary)) {
    setFocusProxy(button_);
    column().setContentsMargins(QMargins() + 3 * step);
    column().setSpacing(2 * step);
    column().addStretch();
    column().addWidget(new FaintGlyph(glyph), 0, Qt::AlignHCenter);
    column().addWidget(heading_, 0, Qt::AlignHCenter);
    column().addWidget(note_);
    column().addWidget(button_, 0, Qt::AlignHCenter);
    column().addStretch();
}

void EmptyNote::setTexts(const QString& heading, const QString& note, const QString& action) {
    heading_->setText(heading);
    note_->setText(note);
    button_->setText(action);
}

} // namespace quartet
