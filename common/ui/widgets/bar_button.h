#pragma once

#include "common/ui/play/game_view.h"

#include <QToolButton>

namespace quartet {

/// An action as a symbol, its name and the key that triggers it.
class BarButton : public QToolButton {
    Q_OBJECT

public:
    enum class Parts { Symbol, Words, Both };

    BarButton(const BarAction& entry, Parts parts);

    void setParts(Parts parts);
    /// For its bar, which may have no room for all the parts that were asked for.
    void limitTo(Parts most);
    QSize sizeWith(Parts most) const;
    void setGlyph(Glyph glyph);
    QSize sizeHint() const override { return sizeWith(most_); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString keyName() const;
    void refresh();
    void paintKey(QPainter& painter, const QRect& area, Qt::Alignment alignment) const;

    Glyph glyph_;
    Parts parts_;
    Parts most_ = Parts::Both;
};

} // namespace quartet
