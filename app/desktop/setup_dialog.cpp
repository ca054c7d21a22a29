#include "app/desktop/setup_dialog.h"

#include "common/ui/widget_helpers.h"

#include <QBoxLayout>

namespace quartet {

SetupDialog::SetupDialog(const GameModule& game, const Category& lastChoice,
                         const QList<Score>& bests, QWidget* parent)
    : QDialog(parent), game_(game) {
    constexpr int step = Theme::spacing;
    setWindowTitle(tr("New game"));
    setAccent(this, game.accent());

    QList<Choice> modes;
    int lastMode = 0;
    for (const std::string& mode : game.rules().modes) {
        lastMode = mode == lastChoice.mode ? static_cast<int>(modes.size()) : lastMode;
        modes << game.describeMode(mode);
    }
    modes_ = new TileGroup(tr("Mode"), modes, lastMode);
    QList<Choice> difficulties;
    for (const Difficulty difficulty : allDifficulties) {
        difficulties << Choice{GameModule::difficultyName(difficulty),
                               game.explainDifficulty(difficulty)};
    }
    difficulties_ =
        new TileGroup(tr("Difficulty"), difficulties, static_cast<int>(lastChoice.difficulty));

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(3 * step, 2 * step, 3 * step, 3 * step);
    column->setSpacing(3 * step / 2);
    column->addStrut(88 * step);
    column->addWidget(makeLabel(TextStyle::Title, Emphasis::Primary, game.name()));
    column->addWidget(modes_);
    column->addWidget(difficulties_);
    boards_ = game.makeBoardChooser(lastChoice, bests).release();
    if (boards_ != nullptr) {
        column->addWidget(boards_);
        connect(difficulties_, &TileGroup::choiceChanged, boards_,
                [this](int index) { boards_->setDifficulty(static_cast<Difficulty>(index)); });
    }

    QPushButton* cancel = makeButton(Emphasis::Secondary, tr("Cancel"));
    QPushButton* start = makeButton(Emphasis::Primary, tr("Start"));
    start->setMinimumWidth(18 * step);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(step);
    column->addSpacing(step);
    column->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(start);
    start->setDefault(true);
    setTabOrder(start, cancel);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    (modes.size() > 1 ? modes_ : difficulties_)->focusChoice();
}

Category SetupDialog::choice() const {
    return {game_.rules().id, game_.rules().modes.at(static_cast<std::size_t>(modes_->chosen())),
            static_cast<Difficulty>(difficulties_->chosen()),
            boards_ != nullptr ? boards_->board() : std::string()};
}

} // namespace quartet
