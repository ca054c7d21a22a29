#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace quartet {

/// The colours and measures of everything around the games' own art.
struct Theme {
    static constexpr int spacing = 8;
    static constexpr int radius = 12;
    static constexpr int controlRadius = 8;
    static constexpr int focusWidth = 2;
    static constexpr double usualPointSize = 10;

    bool isDark = true;
    QColor window;
    QColor card;
    /// Buttons, key caps and other things that stand out from a card.
    QColor raised;
    QColor line;
    QColor text;
    QColor secondary;
    /// Used where no game lends its own.
    QColor accent;
    QColor onAccent;
    QColor gold;

    static Theme dark();
    static Theme light();
    /// The theme travels through the widgets as their palette; this recognises it again.
    static Theme of(const QPalette& palette);

    QPalette palette() const;
};

enum class TextStyle { Caption, Body, Strong, Heading, Title, Display };

/// How much larger than usual text is, by the desktop's wish or in a large window. At least 1.
double textScale();

/// The system's font at one of the few sizes in use.
QFont fontFor(TextStyle style);

/// A length that was chosen to suit text of the usual size, grown with the text.
int scaledByFont(int length);

} // namespace quartet
