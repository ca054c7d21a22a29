#pragma once

#include <QIcon>
#include <QPainter>

namespace quartet {

enum class Glyph {
    Back,
    Play,
    Pause,
    Restart,
    Undo,
    Redo,
    Grid,
    Tick,
    Close,
    Trophy,
    Warning,
    Robot,
    Person,
    Film,
    StepBack,
    StepForward,
    Open,
    Export,
    Plus,
    Minus,
    Pencil,
    Save,
    Copy,
    Paste,
    Resize,
    Trim,
    Mirror,
    Flip,
    Fit
};

/// Paints a one-colour symbol to fill the square `rect`.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, const QColor& colour);

QIcon glyphIcon(Glyph glyph, const QColor& colour);

} // namespace quartet
