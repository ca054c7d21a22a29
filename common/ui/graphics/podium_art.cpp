#include "common/ui/graphics/podium_art.h"

#include "common/ui/graphics/painting.h"

#include <QLocale>

#include <span>

namespace quartet {
namespace {

constexpr std::array<QRgb, 3> metals{0xFFCB4D, 0xC5CEDC, 0xDDA06E};

void paintPlace(QPainter& painter, int place, const PodiumEntry* entry, const QRectF& column,
                const Theme& theme) {
    const bool isTaken = entry != nullptr;
    const QColor metal =
        isTaken ? QColor(metals.at(static_cast<std::size_t>(place - 1))) : theme.raised;
    QRectF block = column.adjusted(3, 0, -3, 0);
    block.setTop(column.bottom() - column.height() * (0.56 - 0.11 * place));
    fillRounded(
        painter, block, Theme::radius,
        verticalGradient(block.top(), block.bottom(), {{0, metal}, {1, metal.darker(118)}}));
    QFont numeral = fontFor(TextStyle::Display);
    numeral.setPixelSize(std::max(1, qRound(column.height() * 0.13)));
    painter.setFont(numeral);
    painter.setPen(isTaken ? theme.onAccent : theme.secondary);
    painter.drawText(block, Qt::AlignCenter, QLocale().toString(place));
    if (!isTaken) {
        return;
    }

    double bottom = block.top() - scaledByFont(Theme::spacing);
    for (const auto& [text, style] :
         {std::pair{entry->figure, TextStyle::Heading}, {entry->name, TextStyle::Body}}) {
        painter.setFont(fontFor(style));
        painter.setPen(theme.text);
        const QFontMetrics metrics = painter.fontMetrics();
        bottom -= metrics.height();
        painter.drawText(QRectF(block.left(), bottom, block.width(), metrics.height()),
                         Qt::AlignCenter,
                         metrics.elidedText(text, Qt::ElideRight, qRound(block.width())));
    }
    const double side = column.width() * (place == 1 ? 0.8 : 0.66);
    const QRectF face(column.center().x() - side / 2, bottom - 1.1 * side, side, side);
    fillCircle(painter, face.center(), side * 0.54, metal);
    entry->paintFace(painter, face);
}

} // namespace

void paintPodium(QPainter& painter, const QRectF& area, const QList<PodiumEntry>& entries,
                 const Theme& theme) {
    std::array<const PodiumEntry*, metals.size()> blocks{};
    for (const PodiumEntry& entry : entries) {
        // One that shares its place takes the next block that is free.
        const auto rest = std::span(blocks).subspan(static_cast<std::size_t>(entry.place - 1));
        if (const auto free = std::ranges::find(rest, nullptr); free != rest.end()) {
            *free = &entry;
        }
    }
    QRectF column(area.topLeft(), QSizeF(area.width() / 3, area.height()));
    for (const int block : {2, 1, 3}) {
        const PodiumEntry* entry = blocks.at(static_cast<std::size_t>(block - 1));
        paintPlace(painter, entry != nullptr ? entry->place : block, entry, column, theme);
        column.translate(column.width(), 0);
    }
}

} // namespace quartet
