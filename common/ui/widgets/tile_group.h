#pragma once

#include "common/ui/graphics/picture.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QWidget>

namespace quartet {

struct Choice {
    QString title;
    QString explanation{};
    /// It is 3 by 2.
    PaintPicture picture{};
    /// From 1 to 3 for a choice that is shown as so many rising bars.
    int strength = 0;
    /// For a screen reader, where the picture says more than the explanation.
    QString spoken{};
};

/// A heading over a row of labelled tiles, of which one is chosen. Left and Right choose; Up and
/// Down move on to the neighbouring control.
class TileGroup : public QWidget {
    Q_OBJECT

public:
    /// Beside the words, they leave more room for what follows.
    enum class Pictures { Above, Beside };

    TileGroup(const QString& heading, const QList<Choice>& choices, int chosen);

    void setPictures(Pictures pictures);
    void choose(int index);

    int chosen() const { return tiles_.checkedId(); }
    void focusChoice() { tiles_.checkedButton()->setFocus(Qt::TabFocusReason); }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void choiceChanged(int index);

private:
    void followChoice();

    QButtonGroup tiles_;
};

} // namespace quartet
