#include "common/ui/widgets/figure_strip.h"

#include "common/ui/widgets/widget_helpers.h"

#include <QGridLayout>

namespace quartet {

FigureStrip::FigureStrip() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(Theme::spacing, 0, Theme::spacing, 0);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(scaledByFont(3 * Theme::spacing / 2));
}

void FigureStrip::addColumn() {
    const Column column{makeLabel(TextStyle::Caption, Emphasis::Secondary),
                        makeLabel(TextStyle::Heading)};
    column.label->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    column.value->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    // Room for three digits, so that the bar holds still while a number grows.
    column.value->setMinimumWidth(column.value->fontMetrics().horizontalAdvance("000"));
    auto* grid = static_cast<QGridLayout*>(layout());
    const auto position = static_cast<int>(columns_.size());
    grid->addWidget(column.label, 0, position);
    grid->addWidget(column.value, 1, position);
    columns_.append(column);
}

void FigureStrip::setFigures(const QList<Figure>& figures) {
    while (columns_.size() < figures.size()) {
        addColumn();
    }
    for (qsizetype index = 0; index < figures.size(); ++index) {
        columns_[index].value->setText(figures[index].value);
        // Qt tells the screen reader of a description even if it has not changed.
        if (columns_[index].label->text() != figures[index].label) {
            columns_[index].label->setText(figures[index].label);
            columns_[index].value->setAccessibleDescription(figures[index].label);
        }
    }
}

} // namespace quartet
