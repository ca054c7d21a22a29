#include "app/desktop/play/setup_dialog.h"

#include "common/ui/widgets/widget_helpers.h"

#include <QScreen>

namespace quartet {

SetupDialog::SetupDialog(const GameModule& game, const Setup& lastChoice,
                         const AppServices& services, QWidget* parent)
    : FormDialog(game.name(), parent), game_(game), modes_(makeModes(lastChoice.category.mode)),
      difficulties_(makeDifficulties(lastChoice.category.difficulty)),
      chooser_(game.makeChooser(lastChoice, services).release()) {
    setWindowTitle(tr("New game"));
    setAccent(this, game.accent());
    column().addStrut(std::min(scaledByFont(88 * Theme::spacing),
                               screen()->availableSize().width() - 10 * Theme::spacing));
    column().addWidget(modes_);
    column().addWidget(difficulties_);
    if (chooser_ != nullptr) {
        column().addWidget(chooser_);
        connect(difficulties_, &TileGroup::choiceChanged, chooser_,
                [this](int index) { chooser_->setDifficulty(static_cast<Difficulty>(index)); });
    }
    addObjectionLine();
    addButtons(tr("Start"));

    const auto followMode = [this] {
        difficulties_->setHidden(!game_.hasDifficulty(chosenMode()));
        if (chooser_ != nullptr) {
            chooser_->setMode(chosenMode());
        }
    };
    connect(modes_, &TileGroup::choiceChanged, this, followMode);
    followMode();
    (modeIds_.size() > 1 ? modes_ : difficulties_)->focusChoice();
}

TileGroup* SetupDialog::makeModes(const std::string& lastMode) {
    QList<Choice> choices;
    for (const std::string& mode : game_.rules().modes) {
        if (game_.baseMode(mode) == mode) {
            modeIds_ << mode;
            choices << game_.describeMode(mode);
        }
    }
    return new TileGroup(tr("Mode"), choices,
                         static_cast<int>(modeIds_.indexOf(game_.baseMode(lastMode))));
}

TileGroup* SetupDialog::makeDifficulties(Difficulty last) const {
    QList<Choice> choices;
    for (const Difficulty difficulty : allDifficulties) {
        choices << Choice{game_.difficultyName(difficulty), game_.explainDifficulty(difficulty)};
    }
    return new TileGroup(game_.difficultyHeading(), choices, static_cast<int>(last));
}

Setup SetupDialog::choice() const {
    Setup setup{{game_.rules().id, chosenMode(), static_cast<Difficulty>(difficulties_->chosen())}};
    if (chooser_ != nullptr) {
        chooser_->fillIn(setup);
    }
    return setup;
}

void SetupDialog::accept() {
    acceptUnless(chooser_ != nullptr ? chooser_->problem() : QString());
}

} // namespace quartet
