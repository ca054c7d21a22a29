#pragma once

#include "common/core/participant.h"

#include <QHash>
#include <QIcon>

namespace quartet {

class Store;

/// The round picture of whoever takes a seat: a profile's avatar, or a guest's or a bot's symbol.
class Portraits {
public:
    Portraits() = default;
    /// Reads the avatars as they are now.
    explicit Portraits(Store& store);

    void paint(QPainter& painter, const Participant& participant, const QRectF& rect) const;
    /// Sharp up to 128 pixels.
    QIcon iconOf(const Participant& participant) const;

private:
    /// An avatar's number, or a negative one for a symbol.
    int pictureOf(const Participant& participant) const;

    QHash<qint64, int> avatars_;
    mutable QHash<int, QIcon> icons_;
};

} // namespace quartet
