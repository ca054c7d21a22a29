#include "games/fish/ui/parent_card.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/accessibility.h"
#include "games/fish/art/fish_art.h"

namespace quartet::fish {
namespace {

int step() {
    return scaledByFont(Theme::spacing);
}

void paintLikeness(QPainter& painter, std::size_t seat, const QRectF& rect) {
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    SpriteCache<SpriteKey> sprites;
    Canvas canvas(painter, {useDevicePixels(painter, rect.size().toSize()), {-60, -38, 120, 76}},
                  sprites);
    // The two face each other across the sea.
    const double facing = seat == 0 ? -1 : 1;
    paintFish(canvas, {.position = {}, .facing = facing, .tailFacing = facing},
              parentLooks({.position = {}}, seat));
}

} // namespace

ParentCard::ParentCard(std::size_t seat, QWidget* view) : QWidget(view), seat_(seat) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(this, QAccessible::StaticText);
}

QString ParentCard::nameOf(std::size_t seat) {
    return seat == 0 ? tr("Mother") : tr("Father");
}

QString ParentCard::loadText(const Parent& parent) {
    const QString load = QLocale().toString(parent.load);
    return parent.multiplier > 1 ? QString("%1 ×%2").arg(load).arg(parent.multiplier) : load;
}

void ParentCard::setContent(const Parent& parent, const QList<KeyHint>& keys) {
    const QString load = tr("Carrying: %1").arg(loadText(parent));
    const QFont font = fontFor(TextStyle::Strong);
    if (load == load_ && keys == keys_ && font == font_) {
        return;
    }
    std::tie(load_, keys_, font_) = std::tie(load, keys, font);
    setAccessibleName(nameOf(seat_) + ' ' + load);
    const QSize caps = overlays::keysSize(keys).toSize();
    resize(std::max(23 * step(), caps.width() + 3 * step()),
           7 * step() + (keys.isEmpty() ? 0 : caps.height() + step() / 2));
    picture_ = {};
    update();
}

void ParentCard::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF();
    if (picture_.size() != size() * ratio) {
        picture_ = QPixmap(size() * ratio);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        paintCard(painter);
    }
    QPainter(this).drawPixmap(0, 0, picture_);
}

void ParentCard::paintCard(QPainter& painter) const {
    const Theme theme = Theme::dark(); // The sea is dark in both themes.
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), Theme::radius, withAlpha(0x0A1230, 0.78));
    strokeRounded(painter, rect(), Theme::radius, QPen(withAlpha(Qt::white, 0.22), 1));
    paintLikeness(painter, seat_, QRect(step() / 2, step(), 8 * step(), 5 * step()));
    const QRect words(9 * step(), step(), width() - 10 * step(), 5 * step());
    painter.setFont(font_);
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignTop, nameOf(seat_));
    painter.setFont(fontFor(TextStyle::Body));
    painter.drawText(words, Qt::AlignBottom, load_);
    overlays::paintKeys(
        painter, keys_,
        {std::round((width() - overlays::keysSize(keys_).width()) / 2), 6.5 * step()}, theme);
}

} // namespace quartet::fish
