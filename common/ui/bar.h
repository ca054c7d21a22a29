#pragma once

#include <QHBoxLayout>
#include <QWidget>

namespace quartet {

/// The slim strip along the top of the window.
class Bar : public QWidget {
public:
    Bar();

    QHBoxLayout& row() { return row_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout row_;
};

} // namespace quartet
