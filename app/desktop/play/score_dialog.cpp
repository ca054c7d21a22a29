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

QWidget* makeSeat(const Match::Entry& seat, const QString& name, const QColor& colour) {
    auto* symbol = new QLabel;
    symbol->setPixmap(glyphIcon(seat.participant.isPerson() ? Glyph::Person : Glyph::Robot, colour)
                          .pixmap(QSize(32, 32), symbol->devicePixelRatioF()));
    auto* panel = new Panel;
    panel->column().setContentsMargins(QMargins() + 3 * step / 2);
    panel->column().setSpacing(step / 2);
    panel->column().addWidget(symbol, 0, Qt::AlignHCenter);
    panel->column().addWidget(makeCentredLabel(TextStyle::Strong, Emphasis::Primary, name));
    QString rating = "–";
    QString change = ScoreDialog::tr("Not rated");
    if (seat.rating) {
        // The difference of the rounded ratings, so that the figures on screen add up.
        const int points = qRound(*seat.rating) - qRound(*seat.rating - seat.ratingChange);
        rating = QString::number(qRound(*seat.rating));
        change = seat.participant.kind == Participant::Kind::BuiltInBot
                     ? ScoreDialog::tr("Fixed rating")
                     : ScoreDialog::tr("Rating %1")
                           .arg((points < 0 ? "−" : "+") + QString::number(std::abs(points)));
    }
    panel->column().addWidget(makeCentredLabel(TextStyle::Title, Emphasis::Primary, rating));
    panel->column().addWidget(makeCentredLabel(TextStyle::Body, Emphasis::Secondary, change));
    return panel;
}

QLayout* makeSeats(const Match& match, const GameModule& game) {
    auto* row = new QHBoxLayout;
    for (const Match::Entry& seat : match.entries) {
        row->addWidget(makeSeat(seat, game.nameOf(seat.participant), game.seatColour(row->count())),
                       1);
    }
    return row;
}

bool setsRecord(const Mode& mode, const Ending& ending) {
    const Result& result = ending.result;
    return mode.hasBestScores() && !result.assisted && result.score > 0 &&
           (!ending.formerBest || mode.isBetter(result, *ending.formerBest));
}

bool isVictory(const Ending& ending) {
    if (!ending.match) {
        return ending.result.outcome == Outcome::Won;
    }
    return std::ranges::any_of(ending.match->entries, [](const Match::Entry& seat) {
        return seat.result.outcome == Outcome::Won && seat.participant.isPerson();
    });
}

} // namespace

ScoreDialog::ScoreDialog(const GameModule& game, const Ending& ending, const Clock& clock,
                         bool reducesMotion, QWidget* parent)
    : QDialog(parent), clock_(clock), openedAt_(clock()) {
    setWindowTitle(game.name());
    setAccent(this, game.accent());
    installEventFilter(this);

    const Result& result = ending.result;
    const Mode& mode = game.rules().modeOf(ending.category);
    const bool isRecord = setsRecord(mode, ending);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(QMargins() + 3 * step);
    column->addStrut(scaledByFont(56 * step));
    if (isRecord || isVictory(ending)) {
        auto* celebration = new Celebration(clock, ending.stars, reducesMotion);
        if (ending.stars) {
            celebration->setAccessibleName(tr("Stars: %1 of 3").arg(*ending.stars));
        }
        column->addWidget(celebration);
    }
    // The better news goes in large type.
    QStringList news{ending.verdict};
    if (isRecord) {
        news.insert(result.outcome == Outcome::Won ? 1 : 0, tr("New record!"));
        sound(*parent, {Sound::NewBest});
    }
    setAccessibleDescription((news + QStringList{ending.explanation}).join('\n'));
    for (const QString& line : std::as_const(news)) {
        column->addWidget(makeCentredLabel(
            line == news.first() ? TextStyle::Title : TextStyle::Strong, Emphasis::Primary, line));
    }
    if (!ending.explanation.isEmpty()) {
        column->addWidget(
            makeCentredLabel(TextStyle::Strong, Emphasis::Primary, ending.explanation));
    }
    column->addWidget(
        makeCentredLabel(TextStyle::Body, Emphasis::Secondary, game.categoryName(ending.category)));
    column->addSpacing(step);
    if (ending.match) {
        column->addLayout(makeSeats(*ending.match, game));
    } else if (mode.hasBestScores()) {
        const auto best = ending.formerBest || result.assisted ? ending.formerBest : result;
        column->addLayout(
            makeFigures(game.terms().score, result.score,
                        {{isRecord && ending.formerBest ? tr("Old best") : tr("Best"),
                          best ? QLocale().toString(best->score) : "–"},
                         {game.terms().effort, game.effortText(ending.category, result.effort)}}));
    }
    column->addSpacing(2 * step);
    column->addLayout(makeButtons(!mode.hasBestScores(), ending.hasNextLevel));
}

QLayout* ScoreDialog::makeButtons(bool isMatch, bool hasNextLevel) {
    QList<std::pair<QString, Answer>> offers{
        {tr("Home"), Answer::Home},
        {tr("Watch replay"), Answer::WatchReplay},
        {isMatch ? tr("Rematch") : tr("Play again"), Answer::PlayAgain}};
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
