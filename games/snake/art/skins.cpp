#include "games/snake/art/skins.h"

#include "games/shared/snakes/serpent_painter.h"

namespace quartet::snake {

SerpentColours skinOf(int index, bool isDark) {
    switch (index) {
    case 1:
        return {QColor(0x23449E), QColor(0x4876EC), QColor(0xD3E0FF), Pattern::Bands};
    case 2:
        return {QColor(0xA32222), QColor(0xF94848), QColor(0xFFE0D6), Pattern::Spots};
    case 3:
        return {QColor(0x9A6A08), QColor(0xFFCE3D), QColor(0x5C3D05), Pattern::Arrows};
    default:
        return isDark ? SerpentColours{QColor(0x2C9950), QColor(0x4CC76A), QColor(0x8BE59B)}
                      : SerpentColours{QColor(0x187038), QColor(0x2FA852), QColor(0x6FD585)};
    }
}

SerpentColours ghostSkin() {
    return {QColor(0x6A6F9E), QColor(0xD5D9F5), QColor(0xFFFFFF)};
}

SerpentColours frozenSkin() {
    return {QColor(0x1F6BA8), QColor(0x56B6EA), QColor(0xB5E8FC)};
}

QPixmap portraitOf(int index, int side) {
    constexpr std::string_view way = "rrrulluru";
    Serpent serpent;
    Cell cell{-1, 3};
    for (int step = 0; step < std::ssize(way); ++step) {
        cell = cell + loopDirection(way, step);
        serpent.extend(cell, loopDirection(way, step));
    }
    serpent.glide(1, false);
    return paintSprite({side, side}, [&](QPainter& painter) {
        const GridLayout layout = GridLayout::fit({3, 4}, {0, 0, side, side}, 0, side);
        SerpentPainter().paint(painter, layout, serpent, skinOf(index), false);
    });
}

} // namespace quartet::snake
