#include "games/duel/workshop/tournament_tab.h"

#include "common/storage/results.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/tournament.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/standings_table.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr int setupWidth = 26 * step;

} // namespace

TournamentTab::TournamentTab(Store& store)
    : store_(store), choices_(new QWidget), switches_(new QVBoxLayout(choices_)),
      games_(makeSpinBox(1, 200)), start_(makeButton(Emphasis::Primary)),
      progress_(new QProgressBar), status_(makeLabel(TextStyle::Strong)), warning_(new Warning) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3 * step / 2);
    row->addWidget(makeSetup());
    row->addWidget(makeResults(), 1);
    setFocusProxy(start_);
    connect(&tournament_, &Task::runningChanged, this, &TournamentTab::showState);
    connect(games_, &QSpinBox::valueChanged, this, &TournamentTab::clearResults);
    connect(start_, &QPushButton::clicked, this,
            [this] { tournament_.isRunning() ? tournament_.cancel() : start(); });
    keepTranslated(this, [this] {
        if (isVisible()) {
            reload();
        }
    });
}

QWidget* TournamentTab::makeSetup() {
    switches_->setContentsMargins({});
    switches_->setSpacing(3 * step / 2);
    switches_->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setWidget(choices_);
    scroller->setWidgetResizable(true);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    games_->setSingleStep(2);
    games_->setValue(4);
    QLabel* playersCaption = makeLabel(TextStyle::Strong, Emphasis::Secondary);
    QLabel* gamesCaption = makeLabel(TextStyle::Strong, Emphasis::Secondary);
    keepTranslated(games_, [this, playersCaption, gamesCaption] {
        playersCaption->setText(tr("Players"));
        gamesCaption->setText(tr("Games for each pair"));
        games_->setAccessibleName(gamesCaption->text());
    });

    auto* panel = new Panel;
    panel->setFixedWidth(scaledByFont(setupWidth));
    panel->column().setContentsMargins(QMargins() + 2 * step);
    panel->column().addWidget(playersCaption);
    panel->column().addWidget(scroller, 1);
    panel->column().addWidget(gamesCaption);
    panel->column().addWidget(games_);
    panel->column().addWidget(start_);
    return panel;
}

QWidget* TournamentTab::makeResults() {
    QTableView* table = makeStandingsTable(&standings_);
    Panel* panel = inPanel(table);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    QLabel* legend = makeLabel(TextStyle::Caption, Emphasis::Secondary);
    legend->setWordWrap(true);
    keepTranslated(legend, [legend, table] {
        table->setAccessibleName(tr("Standings"));
        legend->setText(tr("Elo counts this tournament alone, with a 95% margin. The columns on "
                           "the right hold the points taken from each rival."));
    });

    auto* footer = new QVBoxLayout;
    panel->column().addLayout(footer);
    footer->setContentsMargins(QMargins() + step);
    footer->addWidget(warning_);
    auto* state = new QHBoxLayout;
    footer->addLayout(state);
    state->setSpacing(2 * step);
    state->addWidget(status_);
    state->addWidget(progress_, 1);
    footer->addWidget(legend);
    return panel;
}

void TournamentTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

void TournamentTab::reload() {
    entrants_ = roster::entrants(store_);
    qDeleteAll(choices_->findChildren<QCheckBox*>());

    for (const Entrant& entrant : std::as_const(entrants_)) {
        auto* choice = new QCheckBox;
        const QString name = MatchWording::nameOf(entrant.participant);
        choice->setFont(fontFor(TextStyle::Body));
        choice->setText(withoutMnemonics(choice->fontMetrics().elidedText(
            name, Qt::ElideRight, scaledByFont(setupWidth - 12 * step))));
        choice->setToolTip(plainToolTip(name));
        choice->setChecked(!leftOut_.contains(entrant.name()));
        connect(choice, &QCheckBox::toggled, this, [this, key = entrant.name()](bool isIn) {
            if (isIn) {
                leftOut_.remove(key);
            } else {
                leftOut_.insert(key);
            }
            clearResults();
        });
        switches_->addWidget(choice, 0, Qt::AlignLeft);
    }

    if (!tournament_.isRunning() && standings_.gamesPlayed() == 0) {
        clearResults();
    }
    showState();
}

void TournamentTab::clearResults() {
    const Tournament plan{.entrants = chosenEntrants(), .gamesPerPair = games_->value()};
    standings_.setEntrants(plan.entrants);
    forfeit_.reset();
    progress_->setMaximum(std::max(1, static_cast<int>(plan.gameCount())));
    showState();
}

void TournamentTab::start() {
    const Tournament plan{chosenEntrants(), RuleSet::Arena, games_->value(),
                          QRandomGenerator::global()->generate(), QThread::idealThreadCount()};
    for (const Entrant& entrant : plan.entrants) {
        if (const auto reason = entrant.isOutside() ? refusal(entrant.program) : std::nullopt) {
            explain(this, tr("A bot cannot start"), entrant.name() + '\n' + *reason);
            return;
        }
    }
    clearResults();
    const auto count = [this, plan](const Pairing& pairing, const PlayedMatch& match) {
        Results(store_).add(rules(), match.replay);
        standings_.addGame(pairing.players, match.replay.result().outcome);
        for (const Side side : bothSides) {
            if (const auto* fault = std::get_if<Fault>(&match.lastAnswers[side].move)) {
                forfeit_.emplace(plan.entrants.at(pairing.players[side]), *fault);
            }
        }
        showState();
    };
    tournament_.start([this, plan, count](const std::stop_token& stop) {
        const auto report = [&](const Pairing& pairing, const PlayedMatch& match) {
            tournament_.post(stop, [count, pairing, match] { count(pairing, match); });
        };
        playTournament(plan, report, stop);
    });
}

void TournamentTab::showState() {
    const bool isRunning = tournament_.isRunning();
    start_->setText(isRunning ? tr("Cancel") : tr("Start"));
    start_->setEnabled(isRunning || chosenEntrants().size() >= 2);
    if (isRunning && (games_->hasFocus() || choices_->isAncestorOf(focusWidget()))) {
        start_->setFocus();
    }
    choices_->setEnabled(!isRunning);
    games_->setEnabled(!isRunning);
    progress_->setValue(standings_.gamesPlayed());
    status_->setText(stateText());
    warning_->setText(forfeit_
                          ? tr("%1 Test it to find out why.")
                                .arg(MatchWording::cause(forfeit_->second, forfeit_->first.name()))
                          : QString());
}

QString TournamentTab::stateText() const {
    const int played = standings_.gamesPlayed();
    const int planned = progress_->maximum();
    if (!start_->isEnabled()) {
        return tr("Choose at least two players");
    }
    if (played > 0 && played < planned && !tournament_.isRunning()) {
        return tr("Cancelled after %1 of %2").arg(played).arg(planned);
    }
    return tr("%1 of %2 played").arg(played).arg(planned);
}

QList<Entrant> TournamentTab::chosenEntrants() const {
    QList<Entrant> chosen = entrants_;
    chosen.removeIf([this](const Entrant& entrant) { return leftOut_.contains(entrant.name()); });
    return chosen;
}

} // namespace quartet::duel
