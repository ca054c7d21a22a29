#include "games/snake/ui/party/seat_card.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/art/skins.h"

#include <QComboBox>

namespace quartet::snake {

SeatCard::SeatCard(const GameModule& game, int seat, Choices choices)
    : seat_(seat), choices_(std::move(choices)), box_(makeComboBox()) {
    const int step = scaledByFont(Theme::spacing);
    auto* picture = new PaintedWidget([this](QPainter& painter, const QRect& rect, const Theme&) {
        paintPortrait(painter, rect);
    });
    auto* keys = new PaintedWidget([this](QPainter& painter, const QRect& rect,
                                          const Theme& theme) {
        const QSizeF spare = rect.size() - overlays::keysSize({control_});
        overlays::paintKeys(painter, {control_}, QPointF(spare.width(), spare.height()) / 2, theme);
    });
    QLabel* colour = makeCentredLabel(TextStyle::Heading, Emphasis::Primary);
    column().setContentsMargins(QMargins() + 3 * step / 2);
    column().setSpacing(step);
    column().addWidget(picture, 4);
    column().addWidget(colour);
    column().addWidget(box_);
    column().addWidget(keys, 1);
    keys->setMinimumHeight(5 * step);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    box_->addItems(QStringList(choices_.size()));
    keepTranslated(this, [this, colour, &game] {
        colour->setText(game.terms().seatNames.at(seat_));
        nameComboBox(box_, colour->text());
        for (int index = 0; const std::optional<Participant>& choice : std::as_const(choices_)) {
            box_->setItemText(index++, choice ? game.nameOf(*choice) : tr("Nobody"));
        }
    });
    connect(box_, &QComboBox::activated, this,
            [this](int index) { emit chosen(choices_.at(index)); });
}

void SeatCard::showSeat(const std::optional<Participant>& taker, const KeyHint& control) {
    isTaken_ = taker.has_value();
    control_ = control;
    box_->setCurrentIndex(static_cast<int>(choices_.indexOf(taker)));
    update();
}

void SeatCard::paintPortrait(QPainter& painter, const QRect& rect) {
    const int side = std::min(rect.width(), rect.height());
    if (!control_.caps.isEmpty() || control_.button) {
        fillGlow(painter, rect.center(), side / 2.0, withAlpha(skinOf(seat_).body, 0.5));
    }
    painter.setOpacity(isTaken_ ? 1 : 0.15);
    painter.translate(rect.center() - QPoint(side, side) * 0.42);
    const int pixels = useDevicePixels(painter, QSize(side, side) * 0.84).width();
    painter.drawPixmap(0, 0, portrait_.get(pixels, [&] { return portraitOf(seat_, pixels); }));
}

} // namespace quartet::snake
