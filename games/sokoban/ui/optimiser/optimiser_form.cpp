#include "games/sokoban/ui/optimiser/optimiser_form.h"

#include "common/ui/widgets/widget_helpers.h"

#include <QComboBox>
#include <QGridLayout>

namespace quartet::sokoban {

OptimiserForm::OptimiserForm(const QString& timeLabel)
    : objective_(makeComboBox()), time_(makeComboBox()) {
    // In the order of the enumerators.
    objective_->addItems({tr("Moves, then pushes"), tr("Pushes, then moves")});
    for (const int seconds : {2, 10}) {
        time_->addItem(tr("%Ln second(s)", nullptr, seconds), seconds);
    }
    for (const int minutes : {1, 10, 60}) {
        time_->addItem(tr("%Ln minute(s)", nullptr, minutes), 60 * minutes);
    }
    time_->setCurrentIndex(1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(scaledByFont(3 * Theme::spacing / 2));
    grid->setVerticalSpacing(Theme::spacing / 2);
    objective_->setAccessibleName(tr("Fewest"));
    time_->setAccessibleName(timeLabel);
    for (int column = 0; QComboBox* box : {objective_, time_}) {
        grid->addWidget(makeLabel(TextStyle::Caption, Emphasis::Secondary, box->accessibleName()),
                        0, column);
        box->setAccessibleDescription(box->accessibleName()); // Its name is read as its value.
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
    }
}

OptimiserSettings OptimiserForm::settings() const {
    return {static_cast<Objective>(objective_->currentIndex()),
            std::chrono::seconds(time_->currentData().toInt())};
}

} // namespace quartet::sokoban
