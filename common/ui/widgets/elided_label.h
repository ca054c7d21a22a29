#pragma once

#include "common/ui/widgets/widget_helpers.h"

namespace quartet {

/// One line of plain text that ends in "…" where it has no room, and then shows all in a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextStyle style, Emphasis emphasis = Emphasis::Primary,
                         const QString& text = {});

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    QString shownText() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quartet
