#include "games/sokoban/ui/play/playtest.h"

#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/figure_strip.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/play/history_bar.h"
#include "games/sokoban/ui/play/view.h"

namespace quartet::sokoban {

Playtest::Playtest(Entry level, AppServices services)
    : level_(std::move(level)), services_(std::move(services)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    services_.preferences.keys().bind(restart_, "sokoban/restart", "play/restart");
    // Queued, since starting again deletes the button that asked for it.
    connect(&restart_, &QAction::triggered, this, &Playtest::restart, Qt::QueuedConnection);
    keepTranslated(this, [this] { restart_.setText(tr("Restart")); });
    start();
}

void Playtest::start() {
    controller_.reset();
    table_ = std::make_unique<QWidget>();
    Session& session = session_.emplace(rules(), setupFor(level_.board(), Difficulty::Medium));
    auto* view = view_ = new View(session);
    view->follow(services_.preferences);
    auto* bar = new HistoryBar(*view, [this] {
        std::vector<KnownSolution> all;
        for (const Solution& solution : std::as_const(level_.solutions)) {
            all.push_back({solution.moves});
        }
        return all;
    });
    auto* figures = new FigureStrip;
    bar->row().addWidget(figures);
    QList<BarAction> entries = view->barActions();
    entries.append({&restart_, Glyph::Restart});
    for (const BarAction& entry : std::as_const(entries)) {
        bar->row().addWidget(new BarButton(entry, BarButton::Parts::Words));
    }
    auto* column = new QVBoxLayout(table_.get());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(bar);
    layout()->addWidget(table_.get());
    setFocusProxy(view);

    controller_ = std::make_unique<PlayController>(session, *view, std::nullopt, services_.clock);
    controller_->setParent(this);
    keepTranslated(figures, [=] { figures->setFigures(view->figures()); });
    connect(
        view, &View::reopenRequested, this,
        [this](const std::vector<Track>& tracks) {
            startAgain();
            controller_->rewrite(tracks);
        },
        Qt::QueuedConnection);
    connect(view, &View::changed, figures, [=, this] {
        figures->setFigures(view->figures());
        if (const Game& game = view->game(); game.isSolved()) {
            view->announce(view->verdict());
            emit won({"Solution", game.path(), game.pushes(),
                      game.isAssisted() ? Solution::helpNote() : QString()});
        }
    });
}

void Playtest::startAgain() {
    start();
    table_->show();
    setFocus();
}

void Playtest::restart() {
    if (controller_->phase() == Phase::Over) {
        startAgain();
    } else {
        view_->restartInPlace();
    }
}

} // namespace quartet::sokoban
