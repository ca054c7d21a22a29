#include "app/desktop/records/replay_page.h"

#include "app/desktop/play/race.h"
#include "common/storage/replay_format.h"
#include "common/ui/play/preferences.h"
#include "common/ui/play/transcript_provider.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/figure_strip.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QFileDialog>
#include <QSlider>

namespace quartet {
namespace {

/// Each notch doubles the speed.
constexpr int slowestNotch = -2;
constexpr int fastestNotch = 10;

using Parts = BarButton::Parts;

} // namespace

ReplayPage::ReplayPage(const GameModule& game, const Replay& replay, const AppServices& services,
                       const QByteArray& transcript)
    : game_(game), session_(game.rules(), replay.setup), view_(game.makeView(session_, nullptr)),
      controller_(replay, session_, *view_, services.clock) {
    controller_.setParent(this);
    setAccent(this, game.accent());
    setFocusPolicy(Qt::ClickFocus);
    // The keys are the viewer's, not the game's.
    view_->setFocusPolicy(Qt::NoFocus);
    for (QAction* action : view_->actions()) {
        action->setVisible(false);
    }
    view_->follow(services.preferences);
    createActions(services.preferences.keys());
    const auto* reviews = game.part<ReviewProvider>();
    review_.setVisible(reviews != nullptr && replay.steps() > 0);
    connect(&review_, &QAction::triggered, this,
            [=, this] { reviews->review(controller_.replay(), services); });
    race_.setVisible(Race::isPossible(game.rules(), replay));
    connect(&race_, &QAction::triggered, this,
            [=, this] { services.launcher->race(controller_.replay()); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addLayout(makeStage(transcript, services.store), 1);
    column->addWidget(makeTransport());

    connect(&controller_, &ReplayController::changed, this, &ReplayPage::refresh);
    keepTranslated(this, [this] {
        back_.setText(tr("Back"));
        open_.setText(tr("Open"));
        review_.setText(tr("Review"));
        race_.setText(tr("Race it"));
        race_.setToolTip(tr("Play the same game, with this one as a ghost"));
        export_.setText(tr("Export"));
        stepBack_.setText(tr("Step back"));
        stepForward_.setText(tr("Step forward"));
        slower_.setText(tr("Slower"));
        faster_.setText(tr("Faster"));
        seekBar_->setAccessibleName(tr("Position"));
        refresh();
    });
}

void ReplayPage::createActions(KeyMap& keys) {
    const auto bind = [this, &keys](QAction& action, const QString& id, auto respond) {
        keys.bind(action, id);
        connect(&action, &QAction::triggered, this, respond);
    };
    bind(back_, "page/back", [this] { emit backRequested(); });
    bind(open_, "window/open", [this] { emit openRequested(); });
    open_.setShortcutContext(Qt::WidgetShortcut); // It only names the key, which the menu answers.
    bind(export_, "replay/export", [this] { askToExport(); });
    bind(toggle_, "replay/play",
         [this] { controller_.isPlaying() ? controller_.pause() : controller_.play(); });
    toggle_.setAutoRepeat(false);
    bind(stepBack_, "replay/step-back", [this] {
        controller_.pause();
        controller_.seek(controller_.position() - 1);
    });
    bind(stepForward_, "replay/step-forward", [this] { controller_.stepForward(); });
    bind(slower_, "replay/slower", [this] { changeSpeed(-1); });
    bind(faster_, "replay/faster", [this] { changeSpeed(1); });
}

QList<QAction*> ReplayPage::menuActions() {
    return {&review_, &race_, &export_, &toggle_, &stepBack_, &stepForward_, &slower_, &faster_};
}

QWidget* ReplayPage::makeTopBar() {
    auto* bar = new Bar;
    title_ = new ElidedLabel(TextStyle::Heading);
    subtitle_ = new ElidedLabel(TextStyle::Caption, Emphasis::Secondary);
    figures_ = new FigureStrip;
    bar->row().addWidget(new BarButton({&back_, Glyph::Back}, Parts::Symbol));
    bar->addTitles(title_, subtitle_);
    bar->row().addWidget(figures_);
    if (review_.isVisible()) {
        bar->row().addWidget(new BarButton({&review_, Glyph::Bulb}, Parts::Both));
    }
    if (race_.isVisible()) {
        bar->row().addWidget(new BarButton({&race_, Glyph::Trophy}, Parts::Both));
    }
    bar->row().addWidget(new BarButton({&open_, Glyph::Open}, Parts::Both));
    bar->row().addWidget(new BarButton({&export_, Glyph::Export}, Parts::Both));
    return bar;
}

QLayout* ReplayPage::makeStage(const QByteArray& transcript, Store& store) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(view_.get(), 3);
    if (const auto* provider = game_.part<TranscriptProvider>()) {
        panel_ = provider
                     ->makePanel({controller_.replay(), transcript}, store,
                                 [this] { controller_.pause(); })
                     .release();
    }
    if (panel_ != nullptr) {
        row->addWidget(panel_, 2);
    }
    return row;
}

QWidget* ReplayPage::makeTransport() {
    toggleButton_ = new BarButton({&toggle_, Glyph::Play}, Parts::Symbol);
    makePrimary(toggleButton_);
    seekBar_ = new QSlider(Qt::Horizontal);
    seekBar_->setRange(0, controller_.length());
    seekBar_->setPageStep(std::max(1, controller_.length() / 10));
    setFocusProxy(seekBar_); // Which gives Home, End, Page Up and Page Down their meaning.
    connect(seekBar_, &QSlider::sliderPressed, &controller_, &ReplayController::pause);
    connect(seekBar_, &QSlider::valueChanged, this, [this](int position) {
        if (position != controller_.position()) {
            controller_.seek(position);
        }
    });
    const auto makeCounter = [](const QString& widest) {
        QLabel* label = makeLabel(TextStyle::Strong);
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widest));
        return label;
    };
    position_ = makeCounter(QString(" %1 / %1 ").arg(positionText(controller_.length())));
    speed_ = makeCounter("×0.00");

    auto* bar = new Bar(Qt::BottomEdge);
    QHBoxLayout& row = bar->row();
    row.addWidget(new BarButton({&stepBack_, Glyph::StepBack}, Parts::Symbol));
    row.addWidget(toggleButton_);
    row.addWidget(new BarButton({&stepForward_, Glyph::StepForward}, Parts::Symbol));
    row.addWidget(seekBar_, 1);
    row.addSpacing(Theme::spacing);
    row.addWidget(position_);
    row.addSpacing(Theme::spacing);
    row.addWidget(new BarButton({&slower_, Glyph::Minus}, Parts::Symbol));
    row.addWidget(speed_);
    row.addWidget(new BarButton({&faster_, Glyph::Plus}, Parts::Symbol));
    return bar;
}

void ReplayPage::changeSpeed(int notches) {
    speedNotch_ = std::clamp(speedNotch_ + notches, slowestNotch, fastestNotch);
    controller_.setSpeed(std::exp2(speedNotch_));
    refresh();
}

/// Steps that are too quick to be counted are shown as time.
QString ReplayPage::positionText(int steps) const {
    const Pace pace = view_->pace();
    return pace.driver == Pace::Driver::Time && pace.step < std::chrono::milliseconds(50)
               ? GameModule::timeText(duration_cast<std::chrono::seconds>(steps * pace.step))
               : QLocale().toString(steps);
}

void ReplayPage::refresh() {
    const Replay& replay = controller_.replay();
    const int position = controller_.position();
    QString subtitle = game_.categoryName(replay.setup.category);
    if (replay.result().assisted) {
        subtitle += " · " + game_.terms().assisted;
    }
    const bool isOver = session_.simulation().result().isOver();
    const QString explanation = view_->explanation().replace('\n', ' ');
    title_->setText(isOver ? view_->verdict() : tr("%1 replay").arg(game_.name()));
    subtitle_->setText(isOver && !explanation.isEmpty() ? explanation : subtitle);
    figures_->setFigures(view_->figures());
    if (panel_ != nullptr) {
        panel_->setPosition(position);
    }

    toggle_.setText(controller_.isPlaying() ? tr("Pause") : tr("Play"));
    toggleButton_->setGlyph(controller_.isPlaying() ? Glyph::Pause : Glyph::Play);
    stepBack_.setEnabled(position > 0);
    stepForward_.setEnabled(position < controller_.length());
    slower_.setEnabled(speedNotch_ > slowestNotch);
    faster_.setEnabled(speedNotch_ < fastestNotch);
    if (!seekBar_->isSliderDown()) {
        seekBar_->setValue(position);
    }
    position_->setText(
        QString("%1 / %2").arg(positionText(position), positionText(controller_.length())));
    speed_->setText(QString("×%1").arg(std::exp2(speedNotch_)));
}

void ReplayPage::askToExport() {
    auto* dialog = new QFileDialog(this, tr("Export replay"), {},
                                   tr("Quartet replays (*.%1)").arg(replaySuffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(replaySuffix);
    dialog->selectFile(QString::fromStdString(game_.rules().id) +
                       QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss.") + replaySuffix);
    askForPath(dialog, [this](const QString& path) {
        attempt(this, tr("The replay was not exported"), QDir::toNativeSeparators(path),
                [&] { writeReplayFile(path, controller_.replay()); });
    });
}

bool ReplayPage::event(QEvent* event) {
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowBlocked) {
        controller_.pause();
    }
    return FullPage::event(event);
}

} // namespace quartet
