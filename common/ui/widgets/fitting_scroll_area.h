#pragma once

#include <QScrollArea>

namespace quartet {

/// As tall as its content wants to be, up to a limit, beyond which it scrolls.
class FittingScrollArea : public QScrollArea {
public:
    FittingScrollArea(QLayout* content, int width);

    /// The height that the content needs as it is now.
    int wantedHeight() const;
    void setTallest(int height);

    QSize sizeHint() const override { return {width_, std::min(wantedHeight(), tallest_)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int width_;
    int tallest_ = 0;
};

} // namespace quartet
