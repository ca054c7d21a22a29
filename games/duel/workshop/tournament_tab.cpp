#include "games/duel/workshop/tournament_tab.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/tournament_store.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/contest_options.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/tournament_results.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace quartet::duel {

TournamentTab::TournamentTab(Store& store)
    : ContestTab(store), games_(makeSpinBox(1, Tournament::mostGamesPerPair)),
      format_(makeComboBox()), switches_(new QVBoxLayout), results_(new TournamentResults(store)),
      resume_(makeButton(Emphasis::Secondary)) {
    games_->setSingleStep(2);
    games_->setValue(4);
    auto* results = new QVBoxLayout;
    results->addWidget(results_);
    arrange(underCaption(games_, [] { return tr("Games for each pair"); }), makePlayers(), results,
            resume_);
    connect(games_, &QSpinBox::valueChanged, this, &TournamentTab::preview);
    connect(format_, &QComboBox::activated, this, &TournamentTab::preview);
    connect(resume_, &QPushButton::clicked, this, &TournamentTab::resume);
    connect(results_, &TournamentResults::deleted, this, &TournamentTab::preview);
    connect(results_, &TournamentResults::watchRequested, this, &TournamentTab::watchRequested);
    connect(results_, &TournamentResults::opened, this, [this] {
        forgetWarnings();
        warnOfChanges();
        showState();
    });
}

QLayout* TournamentTab::makePlayers() {
    auto* column = new QVBoxLayout;
    column->addLayout(underCaption(format_, [] { return tr("Players"); }));
    column->addLayout(switches_);
    return column;
}

void TournamentTab::reload() {
    entrants_ = roster::entrants(store());
    qDeleteAll(switches_->parentWidget()->findChildren<QCheckBox*>());
    for (const Entrant& entrant : std::as_const(entrants_)) {
        addSwitch(entrant);
    }
    offerFormats();
    const KeptTournament& shown = results_->tournament();
    if (!isRunning() && shown.id == 0 && shown.games.isEmpty()) {
        preview();
    }
    results_->reload();
    showState();
}

void TournamentTab::addSwitch(const Entrant& entrant) {
    auto* choice = new QCheckBox;
    const QString name = MatchWording::nameOf(entrant.participant);
    choice->setFont(fontFor(TextStyle::Body));
    choice->setText(withoutMnemonics(choice->fontMetrics().elidedText(
        name, Qt::ElideRight, scaledByFont(setupWidth - 12 * Theme::spacing))));
    choice->setToolTip(plainToolTip(name));
    choice->setChecked(isChosen(entrant));
    connect(choice, &QCheckBox::toggled, this, [this, key = entrant.name()](bool isIn) {
        choices_[key] = isIn;
        offerFormats();
        preview();
    });
    QWidget* previous =
        switches_->isEmpty() ? format_ : switches_->itemAt(switches_->count() - 1)->widget();
    switches_->addWidget(choice, 0, Qt::AlignLeft);
    setTabOrder(previous, choice);
}

void TournamentTab::offerFormats() {
    const QVariant chosen = format_->currentData();
    format_->clear();
    format_->addItem(tr("All against all"));
    for (const Entrant& entrant : std::as_const(entrants_)) {
        if (isChosen(entrant)) {
            format_->addItem(tr("Gauntlet: %1").arg(MatchWording::nameOf(entrant.participant)),
                             entrant.name());
        }
    }
    format_->setCurrentIndex(std::max(0, format_->findData(chosen)));
}

void TournamentTab::preview() {
    results_->setTournament({.plan = {.entrants = chosenEntrants(),
                                      .gamesPerPair = games_->value(),
                                      .isGauntlet = isGauntlet()}});
    forgetWarnings();
    showState();
}

void TournamentTab::start() {
    Tournament chosen = options().planFor(chosenEntrants(), games_->value());
    chosen.isGauntlet = isGauntlet();
    preview();
    isPreparing_ = true;
    run([this, chosen](Worker& worker) {
        Tournament plan = chosen;
        prepareEntrants(plan, worker.stop.get_token());
        if (!worker.stop.stop_requested()) {
            QStringList names;
            std::ranges::transform(plan.entrants, std::back_inserter(names), &Entrant::name);
            TournamentLog log(worker.store, plan, names);
            play(this, worker, plan, log);
        }
    });
}

void TournamentTab::resume() {
    isPreparing_ = true;
    run([this, id = results_->tournament().id, jobs = options().changedJobs()](Worker& worker) {
        TournamentLog log(worker.store, id);
        Tournament plan = log.tournament().plan;
        plan.jobs = jobs.value_or(plan.jobs);
        prepareEntrants(plan, worker.stop.get_token());
        play(this, worker, plan, log);
    });
}

void TournamentTab::warnOfChanges() {
    const KeptTournament& shown = results_->tournament();
    if (const QStringList names = shown.changedBots(); !names.isEmpty() && !shown.isFinished()) {
        //: The names of one or more bots.
        warn(tr("Changed since this tournament began: %1. Going on mixes two versions.")
                 .arg(names.join(", ")));
    }
}

void TournamentTab::play(TournamentTab* tab, Worker& worker, const Tournament& plan,
                         TournamentLog& log) {
    worker.post([tab, tournament = log.tournament()] {
        tab->isPreparing_ = false;
        tab->results_->setTournament(tournament);
        tab->warnOfChanges();
        tab->showState();
    });
    const auto record = [&](const Pairing& pairing, const PlayedMatch& match) {
        worker.post([tab, game = log.add(pairing, match)] {
            tab->results_->addGame(game);
            tab->showState();
        });
    };
    worker.play(plan, record, log.finished());
}

ContestTab::State TournamentTab::state() const {
    const KeptTournament& shown = results_->tournament();
    const qint64 played = shown.games.size();
    const qint64 planned = shown.plan.gameCount();
    QString text = tr("%1 of %2 played").arg(played).arg(planned);
    if (isRunning() && isPreparing_) {
        text = tr("Getting the bots ready…");
    } else if (shown.id != 0) {
        text = tr("Tournament %1: %2").arg(shown.id).arg(text);
    } else if (planned == 0) {
        text = tr("Choose at least two players");
    }
    return {text, static_cast<double>(played) / static_cast<double>(std::max<qint64>(1, planned)),
            chosenEntrants().size() >= 2};
}

void TournamentTab::showState() {
    ContestTab::showState();
    const KeptTournament& shown = results_->tournament();
    resume_->setText(tr("Resume"));
    resume_->setVisible(!isRunning() && shown.id != 0 && !shown.isFinished());
    results_->setPlaying(isRunning());
}

QList<Entrant> TournamentTab::chosenEntrants() const {
    QList<Entrant> chosen = entrants_;
    chosen.removeIf([this](const Entrant& entrant) { return !isChosen(entrant); });
    if (isGauntlet()) {
        chosen.move(format_->currentIndex() - 1, 0);
    }
    return chosen;
}

bool TournamentTab::isChosen(const Entrant& entrant) const {
    return choices_.value(entrant.name(), entrant.isOutside() || !rungOf(entrant.participant.name));
}

bool TournamentTab::isGauntlet() const {
    return format_->currentIndex() > 0;
}

} // namespace quartet::duel
