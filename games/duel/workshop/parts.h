#pragma once

#include "common/ui/theme/glyphs.h"
#include "games/duel/arena/entrant.h"

#include <QWidget>

class QAbstractSpinBox;
class QComboBox;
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
void styleSpinBox(QAbstractSpinBox& box);

/// Keeps the choice if it is still there, and otherwise takes the entry at `fallback`.
void fillWithEntrants(QComboBox* box, const QList<Entrant>& entrants, qsizetype fallback);

/// A field under its caption, with an optional button beside it.
QLayout* captioned(const QString& caption, QWidget* field, QPushButton* button = nullptr);

/// A field that takes whatever width it is given, under a caption that follows the language.
QLayout* underCaption(QWidget* field, std::function<QString()> caption);

/// A warning sign beside a sentence, hidden while there is none.
class Warning : public QWidget {
public:
    Warning();

    void setText(const QString& text);

private:
    QLabel* label_;
};

} // namespace quartet::duel
