#include "games/sokoban/ui/history_bar.h"

#include "common/ui/bar_button.h"
#include "common/ui/widget_helpers.h"

#include <QSlider>

namespace quartet::sokoban {

HistoryBar::HistoryBar(View& view, Coach::Solutions stored)
    : Bar(Qt::BottomEdge), view_(view), slider_(new QSlider(Qt::Horizontal)),
      position_(makeLabel(TextStyle::Body, Emphasis::Secondary)) {
    const auto bind = [this](QAction& action, const QList<QKeySequence>& shortcuts, auto respond) {
        action.setShortcuts(shortcuts);
        addAction(&action);
        connect(&action, &QAction::triggered, &view_, [this, respond] {
            view_.finishAction();
            respond();
        });
    };
    bind(undoStep_, {Qt::Key_Comma}, [&view] { view.seek(view.game().moves() - 1); });
    bind(redoStep_, {Qt::Key_Period}, [&view] { view.seek(view.game().moves() + 1); });
    bind(undoPush_, {Qt::Key_PageUp}, [&view] { view.seek(view.game().beforeLastPush()); });
    bind(redoPush_, {Qt::Key_PageDown}, [&view] { view.seek(view.game().afterNextPush()); });
    bind(zoomIn_, {Qt::Key_Plus, Qt::Key_Equal}, [&view] { view.zoom(1); });
    bind(zoomOut_, {Qt::Key_Minus}, [&view] { view.zoom(-1); });
    bind(fit_, {Qt::Key_0}, [&view] { view.fitToWindow(); });

    slider_->setFocusPolicy(Qt::TabFocus); // A click must leave the focus on the game.
    position_->setAlignment(Qt::AlignCenter);
    position_->setMinimumWidth(position_->fontMetrics().horizontalAdvance("000 / 000 "));
    row().addWidget(new BarButton({&undoPush_, Glyph::StepBack}, BarButton::Parts::Symbol));
    row().addWidget(slider_, 1);
    row().addWidget(new BarButton({&redoPush_, Glyph::StepForward}, BarButton::Parts::Symbol));
    row().addWidget(position_);
    auto* coach = new Coach(view, std::move(stored));
    row().addWidget(new BarButton({&coach->hintAction(), Glyph::Bulb}, BarButton::Parts::Both));
    row().addWidget(new BarButton({&coach->solveAction(), Glyph::Wand}, BarButton::Parts::Both));

    connect(slider_, &QSlider::valueChanged, &view, &View::seek);
    connect(&view, &View::changed, this, &HistoryBar::refresh);
    keepTranslated(this, [this] {
        undoStep_.setText(tr("Undo one step"));
        redoStep_.setText(tr("Redo one step"));
        undoPush_.setText(tr("Undo one push"));
        redoPush_.setText(tr("Redo one push"));
        zoomIn_.setText(tr("Zoom in"));
        zoomOut_.setText(tr("Zoom out"));
        fit_.setText(tr("Fit the window"));
        slider_->setAccessibleName(tr("History"));
        refresh();
    });
}

void HistoryBar::refresh() {
    const Game& game = view_.game();
    for (QAction* action : {&undoStep_, &undoPush_}) {
        action->setEnabled(game.canUndo() && !game.isSolved());
    }
    for (QAction* action : {&redoStep_, &redoPush_}) {
        action->setEnabled(game.canRedo());
    }
    const QSignalBlocker silence(slider_);
    slider_->setRange(0, game.historyLength());
    slider_->setValue(game.moves());
    slider_->setEnabled(game.historyLength() > 0 && !game.isSolved());
    position_->setText(QString("%L1 / %L2").arg(game.moves()).arg(game.historyLength()));
}

} // namespace quartet::sokoban
