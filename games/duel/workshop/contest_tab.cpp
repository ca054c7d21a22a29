#include "games/duel/workshop/contest_tab.h"

#include "common/storage/cause.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/fitting_scroll_area.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/contest_options.h"
#include "games/duel/workshop/parts.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr int progressSteps = 1000;

} // namespace

void ContestTab::arrange(QLayout* firstOption, QLayout* players, QLayout* results, QWidget* extra) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3 * step / 2);
    options_ = new ContestOptions(firstOption);
    column->addWidget(options_);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(makeSetup(players));

    auto* panel = new Panel;
    row->addWidget(panel, 1);
    panel->column().addLayout(results, 1);
    auto* footer = new QVBoxLayout;
    panel->column().addLayout(footer);
    footer->setContentsMargins(step, 0, step, step);
    footer->setSpacing(step);
    warning_ = new Warning;
    footer->addWidget(warning_);
    auto* line = new QHBoxLayout;
    footer->addLayout(line);
    line->setSpacing(2 * step);
    status_ = makeLabel(TextStyle::Strong);
    line->addWidget(status_);
    progress_ = new QProgressBar;
    progress_->setMaximum(progressSteps);
    line->addWidget(progress_, 1);
    if (extra != nullptr) {
        line->addWidget(extra);
    }

    setFocusProxy(start_);
    connect(&task_, &Task::runningChanged, this, &ContestTab::showState);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (isRunning()) {
            stop_.request_stop();
        } else {
            attempt(this, tr("The games cannot start"), {}, [this] { start(); });
        }
    });
    keepTranslated(this, [this] {
        if (isVisible()) {
            reload();
        }
    });
}

QWidget* ContestTab::makeSetup(QLayout* players) {
    players->setSpacing(3 * step / 2);
    players->setAlignment(Qt::AlignTop);
    auto* scroller = new FittingScrollArea(players, 0); // The panel gives it its size.
    scroller->setBackgroundRole(QPalette::Base);
    players_ = scroller->widget();
    start_ = makeButton(Emphasis::Primary);

    auto* panel = new Panel;
    panel->setFixedWidth(scaledByFont(setupWidth));
    panel->column().setContentsMargins(QMargins() + 2 * step);
    panel->column().setSpacing(step);
    panel->column().addWidget(scroller, 1);
    panel->column().addWidget(start_);
    return panel;
}

void ContestTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

ContestTab::Worker ContestTab::workerFor(const std::stop_source& stop,
                                         const std::stop_token& closing) {
    const auto post = [task = &task_, closing](Task::Report report) {
        task->post(closing, std::move(report));
    };
    const auto play = [this, post, stop](const Tournament& plan, const GameObserver& record,
                                         const QSet<qint64>& finished) {
        const auto observe = [&](const Pairing& pairing, const PlayedMatch& match) {
            for (const Side side : bothSides) {
                if (const auto* fault = std::get_if<Fault>(&match.game.history().back()[side])) {
                    post([this, forfeit = std::pair(plan.entrants.at(pairing.players[side]),
                                                    *fault)] { forfeit_ = forfeit; });
                }
            }
            record(pairing, match);
        };
        playTournament(plan, observe, stop.get_token(), finished);
    };
    return {store_, stop, post, play};
}

void ContestTab::run(std::function<void(Worker&)> work) {
    forgetWarnings();
    start_->setFocus(); // Whatever had it is about to be disabled or hidden.
    stop_ = {};
    task_.start(
        [this, work = std::move(work), stop = stop_](const std::stop_token& closing) {
            Worker worker = workerFor(stop, closing);
            const std::stop_callback passOn(closing, [&] { worker.stop.request_stop(); });
            try {
                work(worker);
                return QString();
            } catch (const InvalidData& error) {
                return causeOf(error);
            }
        },
        [this](const QString& failure) {
            if (!failure.isEmpty()) {
                explain(this, tr("The games cannot start"), failure);
            }
        });
}

void ContestTab::forgetWarnings() {
    notice_.clear();
    forfeit_.reset();
}

void ContestTab::showState() {
    const auto [text, progress, canStart] = state();
    start_->setText(isRunning() ? tr("Stop") : tr("Start"));
    start_->setEnabled(isRunning() || canStart);
    options_->setLocked(isRunning());
    players_->setEnabled(!isRunning());
    status_->setText(text);
    progress_->setVisible(progress.has_value());
    progress_->setValue(static_cast<int>(progress.value_or(0) * progressSteps));
    QStringList warnings{notice_};
    if (forfeit_) {
        warnings << tr("%1 Test it to find out why.")
                        .arg(MatchWording::cause(forfeit_->second, forfeit_->first.name()));
    }
    warning_->setText(warnings.join('\n').trimmed());
}

} // namespace quartet::duel
