#include "app/desktop/play/setup_dialog.h"

#include "common/ui/widgets/fitting_scroll_area.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {

SetupDialog::SetupDialog(const GameModule& game, const Setup& lastChoice,
                         const AppServices& services, QWidget* parent)
    : FormDialog(game.name(), parent), game_(game), offered_(game.rules().offeredModes()),
      modes_(makeModes(lastChoice.category.mode)),
      difficulties_(makeDifficulties(lastChoice.category.difficulty)),
      chooser_(game.makeChooser(lastChoice, services).release()) {
    setWindowTitle(tr("New game"));
    setAccent(this, game.accent());
    auto* choices = new QVBoxLayout;
    choices->setSpacing(column().spacing());
    choices->addWidget(modes_);
    choices->addWidget(difficulties_);
    if (chooser_ != nullptr) {
        choices->addWidget(chooser_);
        connect(difficulties_, &TileGroup::choiceChanged, chooser_,
                [this](int index) { chooser_->setDifficulty(static_cast<Difficulty>(index)); });
    }
    const int step = scaledByFont(Theme::spacing);
    const QSize room = roomForDialog(*this);
    const int widest = std::min(room.width(), parent->window()->width() - 2 * step);
    auto* body = new FittingScrollArea(choices, std::min(100 * step, widest - 6 * step));
    column().addWidget(body);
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

    const int tallest = room.height() - column().totalSizeHint().height();
    body->setTallest(tallest);
    if (body->wantedHeight() > tallest) {
        modes_->setPictures(TileGroup::Pictures::Beside);
    }
    (offered_.size() > 1 ? modes_ : difficulties_)->focusChoice();
}

TileGroup* SetupDialog::makeModes(const std::string& lastMode) const {
    QList<Choice> choices;
    for (const Mode& mode : offered_) {
        choices << game_.describeMode(mode.id);
    }
    return new TileGroup(
        tr("Mode"), choices,
        static_cast<int>(std::ranges::find(offered_, lastMode, &Mode::id) - offered_.begin()));
}

TileGroup* SetupDialog::makeDifficulties(Difficulty last) const {
    const GameTerms terms = game_.terms();
    QList<Choice> choices;
    for (const Difficulty difficulty : allDifficulties) {
        choices << Choice{byDifficulty(difficulty, terms.difficultyNames),
                          byDifficulty(difficulty, terms.difficultyNotes),
                          {},
                          static_cast<int>(difficulty) + 1};
    }
    return new TileGroup(terms.difficulty, choices, static_cast<int>(last));
}

const Mode& SetupDialog::chosenMode() const {
    return offered_.at(static_cast<std::size_t>(modes_->chosen()));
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
