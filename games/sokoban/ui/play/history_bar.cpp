#include "games/sokoban/ui/play/history_bar.h"

#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ui/keys.h"

#include <QSlider>

namespace quartet::sokoban {

HistoryBar::HistoryBar(View& view, HintController::Solutions stored)
    : Bar(Qt::BottomEdge), view_(view), slider_(new QSlider(Qt::Horizontal)),
      position_(makeLabel(TextStyle::Body, Emphasis::Secondary)) {
    bindAction(undoStep_, "sokoban/undo-step", [&view] { view.seek(view.game().moves() - 1); });
    bindAction(redoStep_, "sokoban/redo-step", [&view] { view.seek(view.game().moves() + 1); });
    bindAction(undoPush_, "sokoban/undo-push",
               [&view] { view.seek(view.game().line().beforeLastPush()); });
    bindAction(redoPush_, "sokoban/redo-push",
               [&view] { view.seek(view.game().line().afterNextPush()); });
    bindAction(zoomIn_, "sokoban/zoom-in", [&view] { view.zoom(1); });
    bindAction(zoomOut_, "sokoban/zoom-out", [&view] { view.zoom(-1); });
    bindAction(fit_, "sokoban/fit", [&view] { view.fitToWindow(); });
    bindAction(reverse_, "sokoban/reverse", [&view] {
        view.setCourse(view.game().isReversed() ? Course::Forward : Course::Reverse);
    });
    reverse_.setAutoRepeat(false);

    slider_->setFocusPolicy(Qt::TabFocus); // A click must leave the focus on the game.
    slider_->setMinimumWidth(12 * Theme::spacing);
    position_->setAlignment(Qt::AlignCenter);
    position_->setMinimumWidth(position_->fontMetrics().horizontalAdvance("000 / 000 "));
    row().addWidget(new BarButton({&undoPush_, Glyph::StepBack}, BarButton::Parts::Symbol));
    row().addWidget(slider_, 1);
    row().addWidget(new BarButton({&redoPush_, Glyph::StepForward}, BarButton::Parts::Symbol));
    row().addWidget(position_);
    row().addWidget(new BarButton({&reverse_, Glyph::Swap}, BarButton::Parts::Both));
    auto* hints = new HintController(view, std::move(stored));
    row().addWidget(new BarButton({&hints->hintAction(), Glyph::Bulb}, BarButton::Parts::Both));
    row().addWidget(new BarButton({&hints->solveAction(), Glyph::Wand}, BarButton::Parts::Both));

    connect(slider_, &QSlider::valueChanged, &view, &View::seek);
    connect(&view, &View::changed, this, &HistoryBar::refresh);
    keepTranslated(this, [this] {
        slider_->setAccessibleName(tr("History"));
        refresh();
    });
}

void HistoryBar::bindAction(QAction& action, const QString& id, std::function<void()> respond) {
    Keys::bind(action, id, view_.keyMap(), *this);
    connect(&action, &QAction::triggered, &view_, [this, respond = std::move(respond)] {
        view_.finishAction();
        respond();
    });
}

void HistoryBar::refresh() {
    const Game& game = view_.game();
    for (QAction* action : {&undoStep_, &undoPush_}) {
        action->setEnabled(game.moves() > 0 && !game.isSolved());
    }
    for (QAction* action : {&redoStep_, &redoPush_}) {
        action->setEnabled(game.moves() < game.historyLength());
    }
    reverse_.setText(game.isReversed() ? tr("Forward") : tr("Reverse"));
    reverse_.setEnabled(!game.isSolved());
    const QSignalBlocker silence(slider_);
    slider_->setRange(0, game.historyLength());
    slider_->setValue(game.moves());
    slider_->setEnabled(game.historyLength() > 0 && !game.isSolved());
    position_->setText(QString("%L1 / %L2").arg(game.moves()).arg(game.historyLength()));
}

} // namespace quartet::sokoban
