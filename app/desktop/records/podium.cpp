#include "app/desktop/records/podium.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/graphics/podium_art.h"

namespace quartet {

void Podium::setLines(const QList<Ranked>& lines, Portraits portraits) {
    lines_ = lines;
    lines_.removeIf([](const Ranked& line) { return line.place > 3; });
    portraits_ = std::move(portraits);
    update();
}

void Podium::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    const double margin = scaledByFont(2 * Theme::spacing);
    const double across = std::min((width() - 2 * margin) / 3, height() / 3.2);
    const double tall = std::min(height() - 2 * margin, 3.4 * across);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle = QRectF(rect()).center();
    fillGlow(painter, middle, std::min(width(), height()) / 2.0,
             withAlpha(palette().color(QPalette::Highlight), 0.22));
    QList<PodiumEntry> entries;
    for (const Ranked& line : std::as_const(lines_)) {
        entries.append({line.place, line.name, line.figure, [&](QPainter& on, const QRectF& face) {
                            portraits_.paint(on, line.participant, face);
                        }});
    }
    paintPodium(painter, {middle.x() - 1.5 * across, middle.y() - tall / 2, 3 * across, tall},
                entries, Theme::of(palette()));
}

} // namespace quartet
