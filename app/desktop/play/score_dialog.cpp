#include "app/desktop/play/score_dialog.h"

#include "app/desktop/play/celebration.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

/// The score stands large, with the others beside it.
QLayout* makeFigures(const QString& name, int score,
                     const QList<std::pair<QString, QString>>& others) {
    auto* result = new QVBoxLayout;
    result->setSpacing(0);
    result->addWidget(
        makeCentredLabel(TextStyle::Display, Emphasis::Primary, QLocale().toString(score)));
    result->addWidget(makeCentredLabel(TextStyle::Body, Emphasis::Secondary, name));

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

QWidget* makeSeat(const Match::Seat& seat, const QColor& colour) {
    auto* symbol = new QLabel;
    symbol->setPixmap(glyphIcon(seat.participant.isPerson() ? Glyph::Person : Glyph::Robot, colour)
                          .pixmap(QSize(32, 32), symbol->devicePixelRatioF()));
    auto* panel = new Panel;
    panel->column().setContentsMargins(QMargins() + 3 * step / 2);
    panel->column().setSpacing(step / 2);
    panel->column().addWidget(symbol, 0, Qt::AlignHCenter);
    panel->column().addWidget(makeCentredLabel(TextStyle::Strong, Emphasis::Primary,
                                               AppServices::nameOf(seat.participant)));
    QString rating = "–";
    QString change = ScoreDialog::tr("Not rated");
    if (seat.rating) {
        // The difference of the rounded ratings, so that the figures on screen add up.
        const int points = qRound(*seat.rating) - qRound(*seat.rating - seat.ratingChange);
        rating = QString::number(qRound(*seat.rating));
        change = ScoreDialog::tr("Rating %1")
                     .arg((points < 0 ? "−" : "+") + QString::number(std::abs(points)));
    }
    panel->column().addWidget(makeCentredLabel(TextStyle::Title, Emphasis::Primary, rating));
    panel->column().addWidget(makeCentredLabel(TextStyle::Body, Emphasis::Secondary, change));
    return panel;
}

QLayout* makeSeats(const Match& match, const QList<QColor>& colours) {
    auto* row = new QHBoxLayout;
    for (const Match::Seat& seat : match.seats) {
        row->addWidget(makeSeat(seat, colours.at(row->count())), 1);
    }
    return row;
}

bool setsRecord(const GameRules& rules, const GameResult& result) {
    const Result& standing = result.standing;
    return rules.genre != Genre::Match && !standing.assisted && standing.score > 0 &&
           (!result.formerBest || rules.isBetter(standing, *result.formerBest));
}

bool isVictory(const GameResult& result) {
    const Outcome outcome = result.standing.outcome;
    if (result.match && outcome != Outcome::Drawn) {
        return result.match->seats.at(outcome == Outcome::Won ? 0 : 1).participant.isPerson();
    }
    return outcome == Outcome::Won;
}

} // namespace

ScoreDialog::ScoreDialog(const GameModule& game, const GameResult& result, const Clock& clock,
                         bool reducesMotion, QWidget* parent)
    : QDialog(parent), clock_(clock), openedAt_(clock()) {
    setWindowTitle(game.name());
    setAccent(this, game.accent());
    installEventFilter(this);

    const Result& standing = result.standing;
    const bool isRecord = setsRecord(game.rules(), result);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(QMargins() + 3 * step);
    column->addStrut(scaledByFont(56 * step));
    if (isRecord || isVictory(result)) {
        auto* celebration = new Celebration(clock, result.stars, reducesMotion);
        if (result.stars) {
            celebration->setAccessibleName(tr("Stars: %1 of 3").arg(*result.stars));
        }
        column->addWidget(celebration);
    }
    // The better news goes in large type.
    QStringList news{result.verdict};
    if (isRecord) {
        news.insert(standing.outcome == Outcome::Won ? 1 : 0, tr("New record!"));
        sound(*parent, {Sound::NewBest});
    }
    setAccessibleDescription((news + QStringList{result.explanation}).join('\n'));
    for (const QString& line : std::as_const(news)) {
        column->addWidget(makeCentredLabel(
            line == news.first() ? TextStyle::Title : TextStyle::Strong, Emphasis::Primary, line));
    }
    if (!result.explanation.isEmpty()) {
        column->addWidget(
            makeCentredLabel(TextStyle::Strong, Emphasis::Primary, result.explanation));
    }
    column->addWidget(
        makeCentredLabel(TextStyle::Body, Emphasis::Secondary, game.categoryName(result.category)));
    column->addSpacing(step);
    if (result.match) {
        column->addLayout(makeSeats(*result.match, game.seatColours()));
    } else if (game.rules().genre != Genre::Match) {
        const auto best = result.formerBest || standing.assisted ? result.formerBest : standing;
        column->addLayout(
            makeFigures(game.scoreName(), standing.score,
                        {{isRecord && result.formerBest ? tr("Old best") : tr("Best"),
                          best ? QLocale().toString(best->score) : "–"},
                         {game.effortName(), game.effortText(result.category, standing.effort)}}));
    }
    column->addSpacing(2 * step);
    column->addLayout(makeButtons(game.rules().genre, result.hasNextLevel));
}

QLayout* ScoreDialog::makeButtons(Genre genre, bool hasNextLevel) {
    QList<std::pair<QString, Answer>> offers{
        {tr("Home"), Answer::Home},
        {tr("Watch replay"), Answer::WatchReplay},
        {genre == Genre::Match ? tr("Rematch") : tr("Play again"), Answer::PlayAgain}};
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
           (static_cast<QKeyEvent*>(event)->isAutoRepeat() || clock_() - openedAt_ < inputGuard);
}

} // namespace quartet
