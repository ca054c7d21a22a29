#pragma once

#include "common/ui/play/app_services.h"

#include <QWidget>

namespace quartet {

/// Stands beside the board of a replay, and follows it.
class ReplayPanel : public QWidget {
public:
    /// So many steps have been played.
    virtual void setPosition(int steps) = 0;
};

/// A part of a game, like those in game_parts.h: it keeps what its bots said beside their replays.
/// Only the game knows what the bytes of a transcript mean.
class TranscriptProvider {
public:
    struct Recording {
        Replay replay;
        QByteArray transcript;
    };

    virtual ~TranscriptProvider() = default;

    /// Empty if the result has none.
    virtual QByteArray transcriptOf(Store& store, qint64 result) const = 0;
    /// Another program's record of a game. Nothing if the file is not one; throws InvalidData if
    /// it is a faulty one.
    virtual std::optional<Recording> readLog(const QString& path) const = 0;
    /// Null if there is nothing worth showing. The panel may call `pause` to stay at a position.
    virtual std::unique_ptr<ReplayPanel> makePanel(const Recording& recording, Store& store,
                                                   std::function<void()> pause) const = 0;
};

} // namespace quartet
