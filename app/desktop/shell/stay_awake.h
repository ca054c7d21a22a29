#pragma once

#include "app/desktop/shell/screen_saver.h"

#include <QTimer>

#include <functional>

namespace quartet {

/// The desktop takes a player with a pad, or one who watches, for absent. This holds the screen
/// saver off while a game is seen to move, and lets it go soon after.
class StayAwake : public QObject {
public:
    /// Well under the minute that is the shortest wait of any screen saver.
    static constexpr std::chrono::seconds interval{20};

    using Hold = std::function<std::unique_ptr<ScreenSaverHold>()>;

    explicit StayAwake(Hold hold = holdScreenSaver);

    void noteActivity();
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void review();

    Hold makeHold_;
    std::unique_ptr<ScreenSaverHold> hold_;
    QTimer timer_;
    bool wasActive_ = false;
};

} // namespace quartet
