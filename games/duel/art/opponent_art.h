#pragma once

#include <QCoreApplication>
#include <QPainter>

namespace quartet::duel {

/// The ladder's opponents as the player meets them, by their rungs.
class OpponentArt {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::OpponentArt)

public:
    static QString nameOf(int rung);
    /// One sentence on how it plays.
    static QString characterOf(int rung);
    static void paintFace(QPainter& painter, const QRectF& square, int rung);
};

} // namespace quartet::duel
