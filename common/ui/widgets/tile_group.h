#pragma once

#include <QAbstractButton>
#include <QButtonGroup>
#include <QPainter>
#include <QWidget>

#include <functional>

namespace quartet {

struct Choice {
    QString title;
    QString explanation{};
    /// Paints a picture into the rectangle above the title.
    std::function<void(QPainter&, const QRect&)> picture{};
};

/// A heading over a row of labelled tiles, of which one is chosen. Left and Right choose; Up and
/// Down move on to the neighbouring control.
class TileGroup : public QWidget {
    Q_OBJECT

public:
    TileGroup(const QString& heading, const QList<Choice>& choices, int chosen);

    int chosen() const { return tiles_.checkedId(); }
    void focusChoice() { tiles_.checkedButton()->setFocus(Qt::TabFocusReason); }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void choiceChanged(int index);

private:
    void choose(int index);
    void followChoice();

    QButtonGroup tiles_;
};

} // namespace quartet
