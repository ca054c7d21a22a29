#include "games/duel/ui/seat_panel.h"

#include "common/ui/graphics/pad_symbols.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr int capGap = 4;

int capSide() {
    return 12 + scaledByFont(16);
}

int clusterHeight() {
    return 2 * (capSide() + capGap) + step;
}

} // namespace

SeatPanel::SeatPanel(Side side, QWidget* parent)
    : side_(side), portrait_(new QWidget), face_(new QWidget),
      colour_(makeLabel(TextStyle::Caption, Emphasis::Secondary)),
      name_(new ElidedLabel(TextStyle::Heading)),
      rating_(makeLabel(TextStyle::Body, Emphasis::Secondary)), keys_(new QWidget),
      status_(makeLabel(TextStyle::Strong)) {
    setParent(parent);
    portrait_->setFixedHeight(scaledByFont(6 * step));
    face_->setFixedHeight(0);
    keys_->setFixedHeight(0);
    status_->setFixedHeight(status_->fontMetrics().height() + 2 * step);
    for (QLabel* label : {colour_, name_, rating_, status_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
    }
    column().setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* part : QWidgetList{portrait_, colour_, face_, name_, rating_, keys_, status_}) {
        column().addWidget(part);
    }
}

void SeatPanel::setFace(const QIcon& face) {
    faceIcon_ = face;
    face_->setFixedHeight(scaledByFont(6 * step));
}

bool SeatPanel::setContent(const Content& content) {
    if (content == std::exchange(content_, content)) {
        return false;
    }
    colour_->setText(content.colour);
    colour_->setHidden(content.colour.isEmpty());
    name_->setText(content.name);
    rating_->setText(content.rating);
    rating_->setHidden(content.rating.isEmpty());
    keys_->setFixedHeight(static_cast<int>(content.keys.size()) * clusterHeight());
    status_->setText(content.status);
    QPalette ink;
    if (content.isLit) {
        ink.setColor(QPalette::WindowText, Qt::white);
    }
    status_->setPalette(ink);
    update();
    return true;
}

void SeatPanel::paintPortrait(QPainter& painter, const QRect& rect) {
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    const QSize size = useDevicePixels(painter, rect.size());
    const GridLayout layout = GridLayout::fit({4, 1}, {{}, size}, 0, size.height());
    // The two face each other across the board.
    Serpent serpent;
    for (int link = 0; link < layout.size.width; ++link) {
        side_ == Side::Blue ? serpent.extend({link, 0}, Direction::Right)
                            : serpent.extend({layout.size.width - 1 - link, 0}, Direction::Left);
    }
    serpent.glide(1, false);
    serpent.isDead = content_.isDead;
    serpent_.paint(painter, layout, serpent, skinOf(side_, content_.isDead), false);
}

void SeatPanel::paintKeys(QPainter& painter, const QRect& rect) const {
    constexpr std::array<QPoint, 4> places{{{0, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    const Theme theme = Theme::of(palette());
    QPoint origin(rect.center().x() - capSide() / 2, rect.top() + step / 2);
    for (const KeyHint& keys : content_.keys) {
        for (qsizetype key = 0; key < keys.caps.size(); ++key) {
            const QPoint place = places.at(static_cast<std::size_t>(key)) * (capSide() + capGap);
            overlays::paintCap(painter, keys.caps[key],
                               QRect(origin + place, QSize(capSide(), capSide())), theme);
        }
        if (const auto button = keys.button) {
            const QRect square(origin.x() - capSide() / 2, origin.y(), 2 * capSide(),
                               2 * capSide());
            paintPadSymbol(painter, *button, square, theme.secondary);
        }
        origin.ry() += clusterHeight();
    }
}

void SeatPanel::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPortrait(painter, portrait_->geometry());
    faceIcon_.paint(&painter, face_->geometry());
    paintKeys(painter, keys_->geometry());
    fillRounded(painter, status_->geometry(), Theme::controlRadius,
                content_.isLit ? mix(QColor(sideColours[side_]), skinOf(side_, false).outline, 0.5)
                               : Theme::of(palette()).raised);
}

} // namespace quartet::duel
