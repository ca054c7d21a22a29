#include "games/fish/ui/caption_card.h"

#include "common/ui/theme/theme.h"

namespace quartet::fish {
namespace {

QPixmap paintCard(const Caption& caption, int room, double ratio) {
    const int step = scaledByFont(Theme::spacing);
    const QFont titleFont = fontFor(TextStyle::Heading);
    const QFont textFont = fontFor(TextStyle::Body);
    const int portrait = caption.portrait ? 8 * step : 0;
    const int flags = Qt::TextWordWrap | (caption.portrait ? Qt::AlignLeft : Qt::AlignHCenter);
    const QRect most(0, 0, std::max(step, room - portrait - 5 * step), 0);
    const QSize title =
        caption.title.isEmpty()
            ? QSize(0, 0)
            : QFontMetrics(titleFont).boundingRect(most, flags, caption.title).size();
    const QSize text = QFontMetrics(textFont).boundingRect(most, flags, caption.text).size();
    const QRect words(portrait + 5 * step / 2, step, std::max(title.width(), text.width()) + 2,
                      title.height() + text.height() + 2);
    const QRectF card(0, 0, words.right() + 5 * step / 2.0, words.bottom() + 1.25 * step);

    QPixmap picture = paintSprite((card.size() * ratio).toSize(), [&](QPainter& painter) {
        const PainterScope scope(painter);
        painter.scale(ratio, ratio);
        fillRounded(painter, card, Theme::radius, withAlpha(0x0A1230, 0.84));
        strokeRounded(painter, card, Theme::radius, QPen(withAlpha(Qt::white, 0.22), 1));
        painter.setFont(titleFont);
        painter.setPen(QColor(0xFFF2C4));
        painter.drawText(words, flags, caption.title);
        painter.setFont(textFont);
        painter.setPen(QColor(0xE3ECF7));
        painter.drawText(words, flags | Qt::AlignBottom, caption.text);
        if (caption.portrait) {
            caption.portrait(painter, QRectF(1.5 * step, 2, portrait, card.height() - 4));
        }
    });
    picture.setDevicePixelRatio(ratio);
    return picture;
}

bool hidesAny(const QRect& place, const QList<QRectF>& family) {
    return std::ranges::any_of(family, [&](const QRectF& fish) { return fish.intersects(place); });
}

} // namespace

QSize TextCard::prepare(const QPainter& painter, const Caption& caption, int room) {
    const double ratio = painter.device()->devicePixelRatioF();
    card_ = cache_.get({caption.title + caption.text, room, fontFor(TextStyle::Body), ratio},
                       [&] { return paintCard(caption, room, ratio); });
    return card_.deviceIndependentSize().toSize();
}

void TextCard::paint(QPainter& painter, QPoint corner, double opacity,
                     const QList<QRectF>& family) const {
    const PainterScope scope(painter);
    const QRect place(corner, card_.deviceIndependentSize().toSize());
    painter.setOpacity(opacity * (hidesAny(place, family) ? 0.55 : 1));
    painter.drawPixmap(corner, card_);
}

void CaptionCard::paint(QPainter& painter, const Caption& caption, const QRect& area,
                        const QList<QRectF>& family) {
    const int step = scaledByFont(Theme::spacing);
    const QSize size = card_.prepare(painter, caption, area.width() - 4 * step);
    QRect place({area.center().x() - size.width() / 2, area.bottom() - size.height() - step}, size);
    if (isAtTop_.get(caption.title, [&] { return caption.givesWay && hidesAny(place, family); })) {
        place.moveTop(area.top() + area.height() / 8); // Below the gauges.
    }
    card_.paint(painter, place.topLeft(), caption.opacity,
                caption.givesWay ? family : QList<QRectF>());
}

} // namespace quartet::fish
