#include "app/desktop/score_dialog.h"

#include "app/desktop/celebration.h"
#include "common/ui/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

QLabel* centred(TextStyle style, Emphasis emphasis, const QString& text) {
    QLabel* label = makeLabel(style, emphasis, text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// The score stands large, with the others beside it.
QLayout* makeFigures(const QString& name, int score,
                     const QList<std::pair<QString, QString>>& others) {
    auto* result = new QVBoxLayout;
    result->setSpacing(0);
    result->addWidget(centred(TextStyle::Display, Emphasis::Primary, QLocale().toString(score)));
    result->addWidget(centred(TextStyle::Body, Emphasis::Secondary, name));

    auto* beside = new QGridLayout;
    beside->setHorizontalSpacing(2 * step);
    beside->setAlignment(Qt::AlignVCenter);
    for (const auto& [label, value] : others) {
        const int row = beside->rowCount();
        beside->addWidget(makeLabel(TextStyle::Body, Emphasis::Secondary, label), row, 0);
        beside->addWidget(makeLabel(TextStyle::Heading, Emphasis::Primary, value), row, 1,
                          Qt::AlignRight);
    }
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addLayout(result);
    row->addSpacing(5 * step);
    row->addLayout(beside);
    row->addStretch();
    return row;
}

} // namespace

ScoreDialog::ScoreDialog(const GameModule& game, const GameResult& result, const Clock& clock,
                         QWidget* parent)
    : QDialog(parent), clock_(clock), openedAt_(clock()) {
    setWindowTitle(game.name());
    setAccent(this, game.accent());
    installEventFilter(this);

    const Standing& standing = result.standing;
    const Standing former = result.formerBest.value_or(standing);
    const bool isRecord =
        standing.score > 0 && (!result.formerBest || game.rules().isBetter(standing, former));

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(QMargins() + 3 * step);
    column->addStrut(50 * step);
    if (isRecord || standing.outcome == Outcome::Won) {
        column->addWidget(new Celebration(clock));
    }
    // The better news goes in large type.
    QStringList news{result.verdict};
    if (isRecord) {
        news.insert(standing.outcome == Outcome::Won ? 1 : 0, tr("New record!"));
    }
    for (const QString& line : std::as_const(news)) {
        column->addWidget(centred(line == news.first() ? TextStyle::Title : TextStyle::Strong,
                                  Emphasis::Primary, line));
    }
    column->addWidget(
        centred(TextStyle::Body, Emphasis::Secondary, game.categoryName(result.category)));
    column->addSpacing(step);
    column->addLayout(
        makeFigures(game.scoreName(), standing.score,
                    {{isRecord && result.formerBest ? tr("Old best") : tr("Best"),
                      QLocale().toString(former.score)},
                     {game.effortName(), game.effortText(result.category, standing.effort)}}));
    column->addSpacing(2 * step);
    column->addLayout(makeButtons(result.hasNextLevel));
}

QLayout* ScoreDialog::makeButtons(bool hasNextLevel) {
    QList<std::pair<QString, Answer>> offers{{tr("Home"), Answer::Home},
                                             {tr("Play again"), Answer::PlayAgain}};
    if (hasNextLevel) {
        offers.append({tr("Next level"), Answer::NextLevel});
    }
    auto* row = new QHBoxLayout;
    for (const auto& [text, answer] : std::as_const(offers)) {
        const bool leads = answer == offers.last().second;
        QPushButton* button = makeButton(leads ? Emphasis::Primary : Emphasis::Secondary, text);
        button->setParent(this);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, chosen = answer] {
            answer_ = chosen;
            accept();
        });
        row->addWidget(button, 1);
        if (leads) {
            button->setDefault(true);
            button->setFocus();
        }
    }
    return row;
}

bool ScoreDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress &&
           (static_cast<QKeyEvent*>(event)->isAutoRepeat() || clock_() - openedAt_ < deafness);
}

} // namespace quartet
