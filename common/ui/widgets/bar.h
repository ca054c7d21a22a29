#pragma once

#include <QHBoxLayout>
#include <QWidget>

namespace quartet {

/// A slim strip along the top or the bottom of the window. Where its buttons would not fit, they
/// give up their symbols, and then their words instead.
class Bar : public QWidget {
public:
    explicit Bar(Qt::Edge edge = Qt::TopEdge);

    QHBoxLayout& row() { return row_; }
    /// One line over another, taking all the width that is to spare.
    void addTitles(QWidget* upper, QWidget* lower);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitButtons();

    Qt::Edge edge_;
    QHBoxLayout row_;
};

} // namespace quartet
