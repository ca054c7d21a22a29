#include "games/shared/snakes/serpent_emblem.h"

#include "games/shared/snakes/serpent_painter.h"

namespace quartet {

emblems::Paint serpentEmblem(std::string_view way, const SerpentColours& colours, bool isDead) {
    Serpent serpent;
    QRect covered;
    Cell cell;
    for (int step = 0; step < std::ssize(way); ++step) {
        cell = cell + loopDirection(way, step);
        serpent.extend(cell, loopDirection(way, step));
        covered |= QRect(cell.x, cell.y, 1, 1);
    }
    for (Link& link : serpent.links) {
        link.cell = {link.cell.x - covered.x(), link.cell.y - covered.y()};
    }
    serpent.glide(1, false);
    serpent.isDead = isDead;
    return [=](QPainter& painter) {
        // Cells are whole pixels, so it is painted large and then fitted.
        constexpr int cellSide = 64;
        const GridLayout layout{
            {cellSide, cellSide}, cellSide, {covered.width(), covered.height()}};
        const QPixmap large =
            paintSprite((covered.size() + QSize(2, 2)) * cellSide, [&](QPainter& sheet) {
                SerpentPainter().paint(sheet, layout, serpent, colours, false);
            });
        const QRect square = emblems::usePixels(painter);
        const int cells = std::max(covered.width(), covered.height());
        const QPixmap fitted = large.scaledToWidth(square.width() * (covered.width() + 2) / cells,
                                                   Qt::SmoothTransformation);
        painter.drawPixmap(square.center() - fitted.rect().center(), fitted);
    };
}

} // namespace quartet
