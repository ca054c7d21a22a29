#include "games/snake/ui/campaign/level_stone.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QKeyEvent>

namespace quartet::snake {

LevelStone::LevelStone(const LevelCollection& collection, const LevelEntry& entry,
                       const LevelProgress& progress, QWidget* parent)
    : QAbstractButton(parent), number_(entry.number), stars_(progress.starsOf(entry)) {
    QString note = tr("Stars: %1 of 3").arg(stars_);
    if (!entry.isPlayable()) {
        state_ = State::Broken;
        note = entry.problem;
    } else if (progress.winsToOpen(collection, entry) > 0) {
        state_ = State::Locked;
        note = tr("Locked");
    } else if (stars_ > 0) {
        state_ = State::Won;
    }
    setCheckable(true);
    setAccessibleName(collection.numberedName(entry));
    setAccessibleDescription(note);
    setToolTip(plainToolTip(accessibleName()));
    setCursor(Qt::PointingHandCursor);
}

void LevelStone::focusInEvent(QFocusEvent* event) {
    setChecked(true);
    QAbstractButton::focusInEvent(event);
}

void LevelStone::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        event->ignore(); // The arrows are the map's business.
    }
}

void LevelStone::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = width();
    const QPointF centre(side / 2, side / 2);
    const double radius = side * (state_ == State::Locked ? 0.3 : 0.38);
    if (isChecked()) {
        fillCircle(painter, centre, side * 0.49, hasFocus() ? theme.text : theme.secondary);
        fillCircle(painter, centre, side * 0.43, theme.window);
    }
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor face = std::array{theme.gold, accent, theme.raised, theme.card}.at(
        static_cast<std::size_t>(state_));
    fillCircle(painter, centre + QPointF(0, side / 30), radius, face.darker(170));
    fillCircle(painter, centre, radius * 0.96, face);
    const QRectF middle = QRectF(centre, centre) + (QMarginsF() + radius * 0.62);
    if (state_ == State::Locked || state_ == State::Broken) {
        paintGlyph(painter, state_ == State::Locked ? Glyph::Lock : Glyph::Warning, middle,
                   theme.secondary);
        return;
    }
    QFont font = fontFor(TextStyle::Title);
    font.setPixelSize(std::max(1, qRound(radius * (number_ < 100 ? 0.95 : 0.7))));
    painter.setFont(font);
    painter.setPen(theme.onAccent);
    painter.drawText(QRectF(0, 0, side, side), Qt::AlignCenter, QString::number(number_));
    if (state_ == State::Won) {
        const QRectF row(0, side * 0.88, side, side * 0.34);
        fillRounded(painter, row, row.height() / 2, withAlpha(theme.card, 0.92));
        paintStars(painter, row - (QMarginsF() + side * 0.035), stars_, theme);
    }
}

} // namespace quartet::snake
