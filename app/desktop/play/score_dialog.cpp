#include "app/desktop/play/score_dialog.h"

#include "app/desktop/play/celebration.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/play/portraits.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/painted_widget.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quartet {
namespace {

int step() {
    return scaledByFont(Theme::spacing);
}

QWidget* makeFace(const Portraits& portraits, const Participant& player) {
    return new PaintedWidget([portraits, player](QPainter& painter, const QRect& rect,
                                                 const Theme& /*theme*/) {
        const int side = std::min(rect.width(), rect.height());
        portraits.paint(painter, player,
                        QRect((rect.width() - side) / 2, (rect.height() - side) / 2, side, side));
    });
}

/// Confetti for something earned, and otherwise the player's own friendly face. It gives way in a
/// low window.
QWidget* makePicture(const Ending& ending, const AppServices& services) {
    QWidget* picture = nullptr;
    if (ending.setsRecord() || ending.isVictory()) {
        picture =
            new Celebration(services.clock, ending.stars, services.preferences.reducesMotion());
        if (ending.stars) {
            picture->setAccessibleName(ScoreDialog::tr("Stars: %1 of 3").arg(*ending.stars));
        }
    } else {
        picture =
            ending.match ? new QWidget : makeFace(Portraits(services.store), services.signedIn);
    }
    picture->setMaximumHeight((ending.setsRecord() || ending.isVictory() ? 14 : 9) * step());
    return picture;
}

/// What the records go by stands large, with the rest beside it.
QLayout* makeFigures(const GameModule& game, const Ending& ending) {
    const Result& result = ending.result;
    const bool isTimed = ending.mode.ranking == Ranking::FastestWin;
    const auto figureOf = [&](const Result& of) {
        return isTimed ? game.effortText(ending.category, of.effort) : QLocale().toString(of.score);
    };
    auto* score = new QVBoxLayout;
    score->setSpacing(0);
    // In the largest type, thousands would leave no room beside them.
    const TextStyle style = figureOf(result).size() > 4 ? TextStyle::Title : TextStyle::Display;
    score->addWidget(makeLabel(style, Emphasis::Primary, figureOf(result)), 0, Qt::AlignHCenter);
    score->addWidget(makeLabel(TextStyle::Body, Emphasis::Secondary,
                               isTimed ? game.terms().effort : game.terms().score),
                     0, Qt::AlignHCenter);

    auto* beside = new QGridLayout;
    beside->setAlignment(Qt::AlignVCenter);
    const auto add = [beside](const QString& label, const QString& value) {
        const int row = beside->rowCount();
        beside->addWidget(makeLabel(TextStyle::Body, Emphasis::Secondary, label), row, 0);
        beside->addWidget(makeLabel(TextStyle::Heading, Emphasis::Primary, value), row, 1,
                          Qt::AlignRight);
    };
    if (ending.formerBest) {
        add(ending.setsRecord() ? ScoreDialog::tr("Old best") : ScoreDialog::tr("Best"),
            figureOf(*ending.formerBest));
    }
    if (!isTimed) {
        add(game.terms().effort, game.effortText(ending.category, result.effort));
    }
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addLayout(score);
    row->addStretch();
    if (beside->count() == 0) { // isEmpty() would not count labels that have no parent yet.
        delete beside;
    } else {
        row->addLayout(beside);
        row->addStretch();
    }
    return row;
}

QString ratingChangeText(const Match::Entry& seat) {
    if (!seat.rating) {
        return ScoreDialog::tr("Not rated");
    }
    if (seat.participant.kind == Participant::Kind::BuiltInBot) {
        return ScoreDialog::tr("Fixed rating");
    }
    // The difference of the rounded ratings, so that the figures on screen add up.
    const int points = qRound(*seat.rating) - qRound(*seat.rating - seat.ratingChange);
    return ScoreDialog::tr("Rating %1")
        .arg((points < 0 ? "−" : "+") + QString::number(std::abs(points)));
}

/// Each with its rating or, in a mode that has none, its score if those differ. The highest
/// score comes first.
QLayout* makeSeats(const Match& match, const GameModule& game, const Portraits& portraits) {
    const bool isRated = game.rules().modeOf(match.category).isRated;
    const bool hasPoints = std::ranges::any_of(match.entries, [&](const Match::Entry& seat) {
        return seat.result.score != match.entries.first().result.score;
    });
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    for (int number = 0; const Match::Entry& seat : match.entries) {
        auto* stripe = new PaintedWidget(
            [colour = game.seatColour(number)](QPainter& painter, const QRect& rect, const Theme&) {
                fillRounded(painter, rect.adjusted(0, 3, 0, -3), 2, colour);
            });
        stripe->setFixedWidth(step() / 2);
        QWidget* face = makeFace(portraits, seat.participant);
        face->setFixedSize(9 * step() / 2, 11 * step() / 2);
        const QString note =
            isRated ? ratingChangeText(seat) : game.terms().seatNames.value(number);
        const std::optional<double> figure =
            isRated || !hasPoints ? seat.rating : seat.result.score;
        const auto isAbove = [&](const Match::Entry& other) {
            return std::pair(-other.result.score, &other) < std::pair(-seat.result.score, &seat);
        };
        const int row = 2 * static_cast<int>(std::ranges::count_if(match.entries, isAbove));
        ++number;
        grid->addWidget(stripe, row, 0, 2, 1);
        grid->addWidget(face, row, 1, 2, 1);
        grid->addWidget(
            new ElidedLabel(TextStyle::Strong, Emphasis::Primary, game.nameOf(seat.participant)),
            row, 2);
        grid->addWidget(makeLabel(TextStyle::Caption, Emphasis::Secondary, note), row + 1, 2,
                        Qt::AlignTop);
        grid->addWidget(makeLabel(TextStyle::Title, Emphasis::Primary,
                                  figure ? QString::number(qRound(*figure)) : QString()),
                        row, 3, 2, 1, Qt::AlignRight);
    }
    return grid;
}

} // namespace

ScoreDialog::ScoreDialog(const GameModule& game, const Ending& ending, const AppServices& services,
                         QWidget* parent)
    : QDialog(parent), clock_(services.clock), guardedFrom_(clock_()) {
    setWindowFlags(Qt::Widget);
    setAttribute(Qt::WA_Moved); // Or it would centre itself on the window.
    setFixedWidth(42 * step());
    setAccessibleName(game.name());
    installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(QMargins(2, 1, 2, 1) * (5 * step() / 4));
    column->setSpacing(step() / 2);
    QStringList spoken;
    const auto say = [&](TextStyle style, Emphasis emphasis, const QString& text) {
        if (!text.isEmpty()) {
            column->addWidget(makeCentredLabel(style, emphasis, text));
            spoken << text;
        }
    };
    column->addStretch(4);
    column->addWidget(makePicture(ending, services), 24);
    // The better news goes in large type.
    QStringList news{ending.verdict};
    if (ending.setsRecord()) {
        news.insert(ending.result.outcome == Outcome::Won ? 1 : 0, tr("New record!"));
        sound(*parent, {Sound::NewBest});
    }
    say(TextStyle::Title, Emphasis::Primary, news.first());
    say(TextStyle::Strong, Emphasis::Primary, news.value(1));
    say(TextStyle::Body, Emphasis::Secondary, ending.explanation);
    column->addStretch(1);
    if (ending.match) {
        column->addLayout(makeSeats(*ending.match, game, Portraits(services.store)));
    } else if (ending.mode.hasBestScores()) {
        column->addLayout(makeFigures(game, ending));
        spoken << game.scoreText(ending.category, ending.result);
    }
    column->addStretch(1);
    say(TextStyle::Body, Emphasis::Primary, ending.comparison());
    column->addStretch(1);
    column->addLayout(makeButtons(offersAfter(ending)));
    column->addStretch(4);
    setAccessibleDescription(spoken.join('\n'));
}

/// The likeliest next step comes first.
ScoreDialog::Offers ScoreDialog::offersAfter(const Ending& ending) {
    Offers offers;
    if (ending.hasNextLevel) {
        offers.append({ending.mode.hasBestScores() ? tr("Next level") : tr("Next opponent"),
                       Answer::NextLevel});
    }
    const bool hasGhostToBeat = ending.race && !ending.race->isWon;
    if (hasGhostToBeat) {
        offers.append({tr("Race again"), Answer::RaceAgain});
    }
    if (!ending.retryLabel.isEmpty()) {
        offers.append({ending.retryLabel, Answer::Retry});
    }
    if (ending.canPlayAgain) {
        offers.append(
            {ending.mode.hasBestScores() ? tr("Play again") : tr("Rematch"), Answer::PlayAgain});
    }
    if (ending.canRaceBest && !hasGhostToBeat) {
        offers.append({tr("Race your best"), Answer::RaceBest});
    }
    if (ending.resultLine) {
        offers.append({tr("Copy result"), Answer::CopyResult});
    }
    if (ending.canReview) {
        offers.append({tr("Review"), Answer::Review});
    }
    offers.append({tr("Watch replay"), Answer::WatchReplay});
    if (!ending.hasNextLevel) {
        const QString others = ending.mode.hasLevels() ? tr("Other levels") : tr("Other modes");
        offers.append({ending.mode.seedSource == SeedSource::Date ? tr("Other days") : others,
                       Answer::NewGame});
    }
    return offers;
}

/// The first is the default, and has a row to itself.
QLayout* ScoreDialog::makeButtons(const Offers& offers) {
    auto* grid = new QGridLayout;
    for (const auto& [text, answer] : offers) {
        const bool leads = grid->isEmpty();
        QPushButton* button = makeButton(leads ? Emphasis::Primary : Emphasis::Secondary, text);
        button->setParent(this);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, button, chosen = answer] {
            if (chosen == Answer::CopyResult) {
                button->setText(tr("Copied"));
            }
            emit answered(chosen);
        });
        if (leads) {
            button->setDefault(true);
            setFocusProxy(button);
            grid->addWidget(button, 0, 0, 1, 2);
        } else {
            const int place = grid->count() - 1;
            const bool isAlone = place % 2 == 0 && place + 2 == offers.size();
            grid->addWidget(button, 1 + place / 2, place % 2, 1, isAlone ? 2 : 1);
        }
    }
    return grid;
}

bool ScoreDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool isEarly = clock_() - guardedFrom_ < inputGuard;
    const bool answers =
        QList<int>{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}.contains(
            press->key());
    if (answers && (isEarly || press->isAutoRepeat())) {
        guardedFrom_ = clock_();
    }
    return isEarly || press->isAutoRepeat();
}

void ScoreDialog::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QColor tint = mix(theme.card, palette().color(QPalette::Highlight), 0.16);
    QPainter painter(this);
    painter.fillRect(rect(), verticalGradient(0, height(), {{0, tint}, {0.6, theme.card}}));
    painter.fillRect(QRect(0, 0, 1, height()), theme.line);
}

} // namespace quartet
