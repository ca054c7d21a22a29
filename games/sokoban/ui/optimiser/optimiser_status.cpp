#include "games/sokoban/ui/optimiser/optimiser_status.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"

#include <QMainWindow>
#include <QPainter>
#include <QProgressBar>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

} // namespace

OptimiserStatus& OptimiserStatus::of(const QWidget& page, Store& store) {
    auto& window = dynamic_cast<QMainWindow&>(*page.window());
    auto* status = window.findChild<OptimiserStatus*>();
    if (status == nullptr) {
        status = new OptimiserStatus(store, &window);
        setAccent(status, page.palette().color(QPalette::Highlight));
        window.setStatusBar(status);
        status->hide();
    }
    return *status;
}

OptimiserStatus::OptimiserStatus(Store& store, QWidget* window)
    : QStatusBar(window), task_(store, this),
      text_(new ElidedLabel(TextStyle::Caption, Emphasis::Secondary)), progress_(new QProgressBar),
      button_(makeButton(Emphasis::Secondary)) {
    setSizeGripEnabled(false);
    setContentsMargins(3 * step / 2, 0, step / 2, 0);
    progress_->setFixedSize(scaledByFont(14 * step), step);
    button_->setFlat(true);
    button_->setFocusPolicy(Qt::TabFocus); // A click must leave the focus on the game.
    // As permanent widgets, or the empty status tip of any menu entry would hide them.
    addPermanentWidget(text_, 1);
    addPermanentWidget(progress_);
    addPermanentWidget(button_);

    connect(button_, &QPushButton::clicked, this,
            [this] { task_.isRunning() ? task_.stop() : hide(); });
    connect(&task_, &OptimiserTask::progressed, this, [this](const Gain& gain) {
        tally_.current = gain;
        refresh();
    });
    connect(&task_, &OptimiserTask::jobFinished, this, &OptimiserStatus::addToTotal);
    // It stays until it is closed, since the board would change its size in mid-play.
    connect(&task_, &OptimiserTask::finished, this, [this] {
        refresh();
        tellScreenReader(this, text_->text());
    });
    keepTranslated(this, [this] { refresh(); });
}

void OptimiserStatus::start(const QString& title, QList<OptimiserJob> jobs,
                            const OptimiserSettings& settings) {
    tally_ = {.title = title.simplified(), .jobs = static_cast<int>(jobs.size())};
    task_.start(std::move(jobs), settings);
    refresh();
    show();
}

void OptimiserStatus::addToTotal(const Gain& gain) {
    ++tally_.done;
    tally_.improved += gain.isAny() ? 1 : 0;
    const auto add = [](Metrics& sum, const Metrics& more) {
        sum.moves += more.moves;
        sum.pushes += more.pushes;
    };
    add(tally_.total.before, gain.before);
    add(tally_.total.after, gain.after);
}

void OptimiserStatus::refresh() {
    const bool isRunning = task_.isRunning();
    QStringList parts;
    if (isRunning) {
        parts << tr("Optimising %L1 of %L2").arg(tally_.done + 1).arg(tally_.jobs);
        parts << (tally_.current ? OptimiserTask::describe(*tally_.current) : QString());
    } else {
        parts << tr("Improved %L1 of %L2").arg(tally_.improved).arg(tally_.done);
        parts << OptimiserTask::describe(tally_.total);
    }
    parts << tally_.title; // Last, since it may be too long to show.
    parts.removeAll(QString());
    text_->setText(parts.join(" · "));
    progress_->setAccessibleName(tr("Levels optimised"));
    progress_->setRange(0, tally_.jobs);
    progress_->setValue(tally_.done);
    progress_->setVisible(isRunning);
    button_->setText(isRunning ? tr("Stop") : tr("Dismiss"));
}

void OptimiserStatus::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.fillRect(QRect(0, 0, width(), 1), theme.line);
}

} // namespace quartet::sokoban
