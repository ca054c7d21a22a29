#include "games/sokoban/ui/optimiser/optimise_dialog.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/ui/optimiser/optimiser_form.h"
#include "games/sokoban/ui/optimiser/position_picker.h"

#include <QProgressBar>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

} // namespace

OptimiseDialog::OptimiseDialog(Store& store, OptimiserJob job, Orientation view, QWidget* parent)
    : FormDialog(tr("Optimise"), parent), job_(std::move(job)), task_(store, this),
      form_(new OptimiserForm(tr("For at most"))), gain_(makeLabel(TextStyle::Heading)),
      note_(makeLabel(TextStyle::Caption, Emphasis::Secondary,
                      tr("Move the sliders to optimise only the stretch between two positions."))),
      progress_(new QProgressBar) {
    const Replayed replayed = replayMoves(job_.board, job_.solution);
    original_ = {replayed.moves, replayed.pushes};
    column().addLayout(makePickers(view), 1);
    column().addWidget(form_);
    auto* outcome = new QVBoxLayout;
    outcome->setSpacing(step / 2);
    for (QLabel* label : {gain_, note_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        outcome->addWidget(label);
    }
    progress_->setAccessibleName(tr("Time used"));
    progress_->setFixedHeight(3 * step / 2);
    QSizePolicy keepsItsPlace = progress_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsItsPlace);
    outcome->addWidget(progress_);
    column().addLayout(outcome);
    start_ = addButtons(tr("Start"), nullptr, tr("Close"));
    start_->setFocus();

    timeUsed_.setEasingCurve(QEasingCurve::Linear);
    timeUsed_.setFrameRange(progress_->minimum(), progress_->maximum());
    connect(&timeUsed_, &QTimeLine::frameChanged, progress_, &QProgressBar::setValue);
    connect(&task_, &OptimiserTask::progressed, this, &OptimiseDialog::showGain);
    connect(&task_, &OptimiserTask::jobFinished, this, &OptimiseDialog::takeResult);
    connect(&task_, &OptimiserTask::finished, this,
            [this] { isClosing_ ? reject() : setRunning(false); });
    showStretch({0, original_.moves});
    showGain({original_, original_});
    setRunning(false);
}

QLayout* OptimiseDialog::makePickers(Orientation view) {
    const QSize room = roomForDialog(*this);
    const QSize picture(std::min(scaledByFont(40 * step), room.width() * 2 / 5),
                        std::clamp(room.height() - scaledByFont(50 * step), 8 * step,
                                   std::max(8 * step, scaledByFont(28 * step))));
    from_ = new PositionPicker(tr("From move"), job_.board, view, picture);
    to_ = new PositionPicker(tr("To move"), job_.board, view, picture);
    // Each pushes the other along, so that the stretch cannot turn inside out.
    connect(from_, &PositionPicker::moved, this,
            [this](int moves) { to_->setPosition(std::max(to_->position(), moves)); });
    connect(to_, &PositionPicker::moved, this,
            [this](int moves) { from_->setPosition(std::min(from_->position(), moves)); });
    auto* row = new QHBoxLayout;
    row->addWidget(from_, 1);
    row->addWidget(to_, 1);
    return row;
}

void OptimiseDialog::showStretch(Stretch stretch) {
    from_->setSolution(job_.solution);
    to_->setSolution(job_.solution);
    from_->setPosition(stretch.first);
    to_->setPosition(stretch.end);
}

QString OptimiseDialog::moves() const {
    return lurdOf(job_.board, job_.solution);
}

void OptimiseDialog::accept() {
    task_.isRunning() ? task_.stop() : start();
}

void OptimiseDialog::reject() {
    isClosing_ = true;
    task_.isRunning() ? task_.stop() : FormDialog::reject();
}

void OptimiseDialog::start() {
    const Stretch stretch{from_->position(), to_->position()};
    if (stretch.first == stretch.end) {
        note_->setText(tr("There are no moves between the two positions."));
        return;
    }
    const bool isWhole = stretch.end - stretch.first == std::ssize(job_.solution);
    job_.stretch = isWhole ? std::nullopt : std::optional(stretch);
    const OptimiserSettings settings = form_->settings();
    task_.start({job_}, settings);
    timeUsed_.setDuration(static_cast<int>(settings.timeLimit.count()));
    note_->setText(tr("Looking for a shorter way. Stop keeps the best so far."));
    setRunning(true);
}

void OptimiseDialog::showGain(const Gain& gain) {
    gain_->setText(OptimiserTask::describe({original_, gain.after}));
}

void OptimiseDialog::takeResult(const Gain& gain, const OptimiserResult& result) {
    showGain(gain);
    QStringList notes;
    if (result.isOptimal) {
        notes << (form_->settings().objective == Objective::Moves
                      ? tr("Optimal: no solution has fewer moves.")
                      : tr("Optimal: no solution has fewer pushes."));
    }
    if (gain.isAny()) {
        job_.solution = result.moves;
        notes << (job_.listed.contains(moves()) ? tr("The list has it already.")
                                                : tr("It is in the list, as the machine’s."));
        showStretch({from_->position(), to_->position() + gain.after.moves - gain.before.moves});
    }
    note_->setText(notes.isEmpty() ? tr("Nothing shorter was found.") : notes.join(' '));
    tellScreenReader(this, gain_->text() + ". " + note_->text());
}

void OptimiseDialog::setRunning(bool isRunning) {
    start_->setText(isRunning ? tr("Stop") : tr("Start"));
    start_->setFocus();
    for (QWidget* choice : std::initializer_list<QWidget*>{from_, to_, form_}) {
        choice->setDisabled(isRunning);
    }
    progress_->setValue(0);
    progress_->setVisible(isRunning);
    isRunning ? timeUsed_.start() : timeUsed_.stop();
}

} // namespace quartet::sokoban
