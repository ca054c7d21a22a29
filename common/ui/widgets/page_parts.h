#pragma once

#include "common/ui/theme/glyphs.h"
#include "common/ui/theme/theme.h"

#include <QBoxLayout>
#include <QWidget>

class QAbstractItemModel;
class QAbstractItemView;
class QLabel;
class QPushButton;
class QTableView;

/// What the pages on the top bar are built from.
namespace quartet {

/// Keeps its column of content in the middle, at a size that is comfortable to read.
class CentredPage : public QWidget {
    Q_OBJECT

protected:
    CentredPage();

    QVBoxLayout& column() { return column_; }
    void resizeEvent(QResizeEvent* event) override;

private:
    QVBoxLayout column_;
};

/// A rounded card.
class Panel : public QWidget {
public:
    Panel();

    QVBoxLayout& column() { return column_; }
    /// Adds it to the column, without a frame of its own.
    void addView(QAbstractItemView* view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout column_;
};

Panel* inPanel(QAbstractItemView* view);

/// Striped rows that are chosen whole, one at a time. The columns share the width equally.
QTableView* makeTable(QAbstractItemModel* model);

/// Stands in for an empty list: it says what will appear there, and offers what fills it.
class EmptyNote : public Panel {
public:
    explicit EmptyNote(Glyph glyph);

    void setTexts(const QString& heading, const QString& note, const QString& action);
    QPushButton* button() const { return button_; }

private:
    QLabel* heading_;
    QLabel* note_;
    QPushButton* button_;
};

} // namespace quartet
