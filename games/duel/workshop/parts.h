#pragma once

#include "common/ui/theme/glyphs.h"

#include <QWidget>

class QLabel;
class QLayout;
class QPushButton;
class QSpinBox;

/// Small widgets that several parts of My Bots use.
namespace quartet::duel {

/// For commands and for what programs print.
QFont codeFont();

/// A tool tip that shows the text as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

/// As tall and as roomy as the fields beside it.
QSpinBox* makeSpinBox(int lowest, int highest);

/// A field under its caption, with an optional button beside it.
QLayout* captioned(const QString& caption, QWidget* field, QPushButton* button = nullptr);

/// A warning sign beside a sentence, hidden while there is none.
class Warning : public QWidget {
public:
    Warning();

    void setText(const QString& text);

private:
    QLabel* label_;
};

} // namespace quartet::duel
