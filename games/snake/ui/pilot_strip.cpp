#include "games/snake/ui/pilot_strip.h"

#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QSlider>

namespace quartet::snake {

PilotStrip::PilotStrip(Pilot& pilot, Duration usualStep)
    : Bar(Qt::BottomEdge), pilot_(pilot), usualStep_(usualStep),
      status_(new ElidedLabel(TextStyle::Strong)),
      note_(new ElidedLabel(TextStyle::Caption, Emphasis::Secondary)), controls_(new QWidget),
      route_(new QCheckBox), speed_(new QSlider(Qt::Horizontal)),
      factor_(makeLabel(TextStyle::Strong)) {
    constexpr int step = Theme::spacing;
    QLabel* speedName = makeLabel(TextStyle::Body, Emphasis::Secondary);
    QPushButton* perfect = makeTab();
    QPushButton* scout = makeTab();
    strategies_.addButton(perfect, static_cast<int>(Strategy::Perfect));
    strategies_.addButton(scout, static_cast<int>(Strategy::Scout));
    // A click must leave the focus on the game, or it would pause.
    route_->setFocusPolicy(Qt::TabFocus);
    speed_->setFocusPolicy(Qt::TabFocus);
    route_->setFont(fontFor(TextStyle::Body));
    speed_->setRange(0, Pilot::topSpeed);
    speed_->setFixedWidth(scaledByFont(14 * step));
    factor_->setFixedWidth(factor_->fontMetrics().horizontalAdvance("×0000"));

    row().addSpacing(step);
    addTitles(status_, note_);
    row().addWidget(controls_);
    auto* controls = new QHBoxLayout(controls_);
    controls->setContentsMargins({});
    controls->setSpacing(step / 2);
    controls->addWidget(perfect);
    controls->addWidget(scout);
    controls->addSpacing(step);
    controls->addWidget(route_);
    controls->addSpacing(step);
    controls->addWidget(speedName);
    controls->addWidget(speed_);
    controls->addWidget(factor_);

    connect(&strategies_, &QButtonGroup::idClicked, &pilot,
            [&pilot](int id) { pilot.setStrategy(static_cast<Strategy>(id)); });
    connect(route_, &QCheckBox::clicked, &pilot.showRoute(), &QAction::setChecked);
    connect(speed_, &QSlider::valueChanged, &pilot, &Pilot::setSpeed);
    connect(&pilot, &Pilot::changed, this, &PilotStrip::refresh);
    controls_->hide();
    keepTranslated(this, [=, this] {
        perfect->setText(tr("Perfect"));
        perfect->setToolTip(tr("Always fills the board, in very few steps"));
        scout->setText(tr("Scout"));
        scout->setToolTip(tr("Takes the shortest way for as long as it can reach its tail"));
        route_->setText(tr("Route"));
        speedName->setText(tr("Speed"));
        speed_->setAccessibleName(speedName->text());
        refresh();
    });
}

QString PilotStrip::statusText() const {
    switch (pilot_.status()) {
    case Pilot::Status::Off:
        return tr("You are steering");
    case Pilot::Status::Safe:
        return tr("Safe: it will fill the board");
    case Pilot::Status::SeekingSafety:
        return tr("Working its way to safety…");
    case Pilot::Status::DoingItsBest:
        return tr("Doing its best");
    default:
        return tr("It got stuck. Over to you");
    }
}

void PilotStrip::refresh() {
    status_->setText(statusText());
    strategies_.button(static_cast<int>(pilot_.strategy()))->setChecked(true);
    route_->setChecked(pilot_.showRoute().isChecked());
    speed_->setValue(pilot_.speed());
    factor_->setText(QString("×%1").arg(qRound(pilot_.speedFactor(usualStep_))));
    if (pilot_.isOn()) {
        controls_->show();
    }
    note_->setText(controls_->isHidden() ? tr("The autopilot can take over at any time")
                                         : tr("With autopilot help, a game sets no record"));
}

} // namespace quartet::snake
