#pragma once

#include <QIcon>
#include <QPainter>

namespace quartet {

struct Theme;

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
    Fit,
    Bulb,
    Wand,
    Dice,
    Lock,
    Down,
    Swap,
    List,
    Heart
};

/// Paints a one-colour symbol to fill the square `rect`.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, const QColor& colour);

/// Three stars of the height of `rect`, in its middle. The earned ones are solid, the rest hollow.
void paintStars(QPainter& painter, const QRectF& rect, int earned, const Theme& theme);

QIcon glyphIcon(Glyph glyph, const QColor& colour);

} // namespace quartet
