#pragma once

#include "common/ui/play/app_services.h"
#include "common/ui/play/play_controller.h"
#include "games/sokoban/formats/collection.h"

#include <QAction>
#include <QWidget>

namespace quartet::sokoban {

class View;

/// A board from the editor, playable with all the usual controls. Nothing is stored.
class Playtest : public QWidget {
    Q_OBJECT

public:
    /// Its solutions answer Hint.
    Playtest(Entry level, AppServices services);

signals:
    void won(const quartet::sokoban::Solution& played);

private:
    void start();
    void startAgain();
    void restart();

    Entry level_;
    AppServices services_;
    QAction restart_;
    std::optional<Session> session_;
    View* view_ = nullptr;
    /// Holds the view and its bar.
    std::unique_ptr<QWidget> table_;
    std::unique_ptr<PlayController> controller_;
};

} // namespace quartet::sokoban
