#pragma once

#include "common/ui/graphics/overlays.h"
#include "common/ui/graphics/sprite_cache.h"
#include "games/snake/rules/party_game.h"

#include <QCoreApplication>

namespace quartet::snake {

QString arenaName(const Arena& arena);

/// What a party shows over its arena, in the widget's own coordinates. `names` go by seat.
class PartyBoards {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::PartyBoards)

public:
    /// Everybody's points, along the top.
    void paintStrip(QPainter& painter, const QRect& area, const PartyGame& game,
                    const QStringList& names, const Theme& theme);
    /// The standings between two rounds.
    void paintTable(QPainter& painter, const QRect& area, const PartyGame& game,
                    const QStringList& names, const Theme& theme);
    void paintPodium(QPainter& painter, const QRect& area, const PartyGame& game,
                     const QStringList& names, const Theme& theme);
    /// Says whose snake starts in `cell`, and with which keys.
    static void paintTag(QPainter& painter, const QRect& area, const QRectF& cell, int seat,
                         const KeyHint& label, const Theme& theme);

    /// Such as "Round 2 goes to Ann".
    static QString roundText(const PartyGame& game, const QStringList& names);
    /// The seats by their points, the leader first.
    static QList<int> ranking(const PartyGame& game);

private:
    void paintStripCard(QPainter& painter, const QRectF& card, const Theme& theme);
    void paintPortrait(QPainter& painter, const QRectF& square, int seat);
    void paintSeat(QPainter& painter, QRectF row, const PartyGame& game, int seat,
                   const QString& name, const Theme& theme);

    /// By its size, the device pixel ratio, and whether the theme is dark.
    Cached<std::tuple<QSizeF, double, bool>, QPixmap> stripCard_;
    /// By the seat, and the side in device pixels.
    SpriteCache<std::pair<int, int>> portraits_;
};

} // namespace quartet::snake
