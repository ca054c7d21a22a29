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
        difficulties_->setHidden(!chosenMode().hasDifficulty);
        if (chooser_ != nullptr) {
            chooser_->setMode(chosenMode().id);
        }
    };
    connect(modes_, &TileGroup::choiceChanged, this, followMode);
    followMode();
    (game.rules().modes.size() > 1 ? modes_ : difficulties_)->focusChoice();
}

TileGroup* SetupDialog::makeModes(const std::string& lastMode) const {
    const std::vector<Mode>& modes = game_.rules().modes;
    QList<Choice> choices;
    for (const Mode& mode : modes) {
        choices << game_.describeMode(mode.id);
    }
    return new TileGroup(
        tr("Mode"), choices,
        static_cast<int>(std::ranges::find(modes, lastMode, &Mode::id) - modes.begin()));
}

TileGroup* SetupDialog::makeDifficulties(Difficulty last) const {
    const GameTerms terms = game_.terms();
    QList<Choice> choices;
    for (const Difficulty difficulty : allDifficulties) {
        choices << Choice{byDifficulty(difficulty, terms.difficultyNames),
                          byDifficulty(difficulty, terms.difficultyNotes)};
    }
    return new TileGroup(terms.difficulty, choices, static_cast<int>(last));
}

const Mode& SetupDialog::chosenMode() const {
    return game_.rules().modes.at(static_cast<std::size_t>(modes_->chosen()));
}

Setup SetupDialog::choice() const {
    Setup setup{
        {game_.rules().id, chosenMode().id, static_cast<Difficulty>(difficulties_->chosen())}};
    if (chooser_ != nullptr) {
        chooser_->fillIn(setup);
    }
    return setup;
}

void SetupDialog::accept() {
    acceptUnless(chooser_ != nullptr ? chooser_->problem() : QString());
}

} // namespace quartet
