#include "common/ui/play/portraits.h"

#include "common/storage/profiles.h"
#include "common/ui/graphics/avatars.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"

namespace quartet {
namespace {

constexpr int personSymbol = -1;
constexpr int botSymbol = -2;

} // namespace

Portraits::Portraits(Store& store) : avatars_(Profiles(store).avatars()) {}

int Portraits::pictureOf(const Participant& participant) const {
    if (participant.kind == Participant::Kind::Profile) {
        return avatars_.value(participant.id, personSymbol);
    }
    return participant.isBot() ? botSymbol : personSymbol;
}

void Portraits::paint(QPainter& painter, const Participant& participant, const QRectF& rect) const {
    const int picture = pictureOf(participant);
    if (picture >= 0) {
        avatars::paint(painter, picture, rect);
        return;
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    fillCircle(painter, rect.center(), rect.width() / 2,
               QColor(picture == botSymbol ? 0x4B5876 : 0x77839B));
    paintGlyph(painter, picture == botSymbol ? Glyph::Robot : Glyph::Person,
               rect - (QMarginsF() + rect.width() * 0.19), Qt::white);
}

QIcon Portraits::iconOf(const Participant& participant) const {
    QIcon& icon = icons_[pictureOf(participant)];
    if (icon.isNull()) {
        const QRect area(0, 0, 128, 128);
        const QRect face = area.marginsRemoved({8, 8, 8, 8}); // Qt sets a name close to its icon.
        icon =
            paintSprite(area.size(), [&](QPainter& painter) { paint(painter, participant, face); });
    }
    return icon;
}

} // namespace quartet
