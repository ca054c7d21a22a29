#include "app/desktop/play/save_question.h"

#include "common/ui/widgets/widget_helpers.h"

namespace quartet {

SaveQuestion::SaveQuestion(const QString& title, const GameModule& game, const Replay& saved,
                           QWidget* parent)
    : FormDialog(title, parent) {
    setAccent(this, game.accent());
    const Category& category = saved.setup.category;
    QLabel* summary =
        makeLabel(TextStyle::Strong, Emphasis::Primary,
                  game.categoryName(category) + '\n' + game.scoreText(category, saved.result()));
    summary->setWordWrap(true);
    column().addWidget(summary);
}

void SaveQuestion::offer(const QString& text, const QString& playSaved, const QString& replace) {
    addText(text);
    QPushButton* other = makeButton(Emphasis::Secondary, replace);
    connect(other, &QPushButton::clicked, this, [this] { done(Replace); });
    addButtons(playSaved, other)->setFocus();
}

SaveQuestion* SaveQuestion::beforeNewGame(const GameModule& game, const Replay& saved,
                                          QWidget* parent) {
    auto* question = new SaveQuestion(tr("You have a saved game"), game, saved, parent);
    const Mode* mode = game.rules().findMode(saved.setup.category.mode);
    question->offer(mode != nullptr && mode->isWorthKeeping(saved.results)
                        ? tr("A new game ends it. Its score is kept.")
                        : tr("A new game takes its place."),
                    tr("Continue"), tr("New game"));
    return question;
}

SaveQuestion* SaveQuestion::afterOtherWindow(const GameModule& game, const Replay& saved,
                                             QWidget* parent) {
    auto* question =
        new SaveQuestion(tr("Another window has saved a game here"), game, saved, parent);
    question->offer(tr("Only one of the two can be kept."), tr("Continue that one"),
                    tr("Keep this one"));
    return question;
}

} // namespace quartet
