#include "games/duel/ui/seat_panel.h"

#include "common/ui/graphics/overlays.h"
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
    : side_(side), portrait_(new QWidget),
      colour_(makeLabel(TextStyle::Caption, Emphasis::Secondary)),
      name_(makeLabel(TextStyle::Heading)),
      rating_(makeLabel(TextStyle::Body, Emphasis::Secondary)), keys_(new QWidget),
      status_(makeLabel(TextStyle::Strong)) {
    setParent(parent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    portrait_->setFixedHeight(6 * step);
    keys_->setFixedHeight(0);
    status_->setFixedHeight(status_->fontMetrics().height() + 2 * step);
    name_->setWordWrap(true);
    for (QLabel* label : {colour_, name_, rating_, status_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
    }
    column().setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* part : QWidgetList{portrait_, colour_, name_, rating_, keys_, status_}) {
        column().addWidget(part);
    }
}

void SeatPanel::setContent(const Content& content) {
    if (content == std::exchange(content_, content)) {
        return;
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
    QPoint origin(rect.center().x() - capSide() / 2, rect.top() + step / 2);
    for (const QStringList& labels : content_.keys) {
        for (std::size_t key = 0; key < places.size(); ++key) {
            overlays::paintCap(
                painter, labels.at(static_cast<qsizetype>(key)),
                QRect(origin + places.at(key) * (capSide() + capGap), QSize(capSide(), capSide())),
                Theme::of(palette()));
        }
        origin.ry() += clusterHeight();
    }
}

void SeatPanel::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPortrait(painter, portrait_->geometry());
    paintKeys(painter, keys_->geometry());
    fillRounded(painter, status_->geometry(), Theme::controlRadius,
                content_.isLit ? mix(QColor(sideColours[side_]), skinOf(side_, false).outline, 0.5)
                               : Theme::of(palette()).raised);
}

} // namespace quartet::duel
