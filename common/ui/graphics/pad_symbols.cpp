#include "common/ui/graphics/pad_symbols.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace quartet {
namespace {

using media::PadButton;

class PadButtonNames {
    Q_DECLARE_TR_FUNCTIONS(quartet::PadButtonNames)

public:
    static QString of(PadButton button) {
        switch (button) {
        case PadButton::South:
            return tr("the bottom button");
        case PadButton::East:
            return tr("the right button");
        case PadButton::West:
            return tr("the left button");
        case PadButton::North:
            return tr("the top button");
        case PadButton::LeftShoulder:
            return "L";
        case PadButton::RightShoulder:
            return "R";
        case PadButton::Back:
            return "Select";
        case PadButton::Start:
            return "Start";
        default:
            return tr("the D-pad");
        }
    }
};

void paintCross(QPainter& painter, const QColor& ink) {
    QPainterPath cross;
    cross.setFillRule(Qt::WindingFill);
    cross.addRoundedRect(-0.46, -0.16, 0.92, 0.32, 0.07, 0.07);
    cross.addRoundedRect(-0.16, -0.46, 0.32, 0.92, 0.07, 0.07);
    cross.addEllipse({}, 0.1, 0.1);
    painter.fillPath(cross, ink);
}

void paintFaceButtons(QPainter& painter, PadButton pressed, const QColor& ink) {
    for (const PadButton button :
         {PadButton::North, PadButton::East, PadButton::South, PadButton::West}) {
        painter.setPen(QPen(withAlpha(ink, button == pressed ? 1 : 0.7), 0.05));
        painter.setBrush(button == pressed ? QBrush(ink) : Qt::NoBrush);
        painter.drawEllipse({0, -0.31}, 0.155, 0.155);
        painter.rotate(90);
    }
}

} // namespace

QString padButtonName(PadButton button) {
    return PadButtonNames::of(button);
}

double padSymbolAspect(PadButton button) {
    if (button >= PadButton::Back) {
        return 2.4;
    }
    return button >= PadButton::LeftShoulder ? 1.3 : 1;
}

void paintPadSymbol(QPainter& painter, PadButton button, const QRectF& rect, const QColor& ink) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (button >= PadButton::LeftShoulder) {
        const QRectF pill = rect - QMarginsF(0, 1, 0, 1) * rect.height() / 12;
        strokeRounded(painter, pill, pill.height() / 2, QPen(ink, rect.height() / 18));
        QFont font = fontFor(TextStyle::Strong);
        font.setPixelSize(qRound(rect.height() * 0.55));
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(rect, Qt::AlignCenter, padButtonName(button));
        return;
    }
    painter.translate(rect.center());
    painter.scale(rect.height(), rect.height());
    button <= PadButton::Left ? paintCross(painter, ink) : paintFaceButtons(painter, button, ink);
}

} // namespace quartet
