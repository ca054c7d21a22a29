#include "games/duel/workshop/compare_tab.h"

#include "common/core/invalid_data.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/roster.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/contest_options.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/ratio_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

QDoubleSpinBox* makeEloBox(double elo) {
    auto* box = new QDoubleSpinBox;
    styleSpinBox(*box);
    box->setDecimals(1);
    box->setRange(-Hypotheses::mostElo, Hypotheses::mostElo);
    box->setSingleStep(5);
    box->setValue(elo);
    return box;
}

} // namespace

CompareTab::CompareTab(Store& store)
    : ContestTab(store), mostGames_(makeSpinBox(2, Tournament::mostGamesPerPair)),
      newBot_(makeComboBox()), oldBot_(makeComboBox()), elo0_(makeEloBox(Hypotheses().elo0)),
      elo1_(makeEloBox(Hypotheses().elo1)), heading_(makeLabel(TextStyle::Heading)),
      estimate_(makeLabel(TextStyle::Heading)),
      sentence_(makeLabel(TextStyle::Body, Emphasis::Secondary)), plot_(new RatioPlot) {
    mostGames_->setSingleStep(100);
    mostGames_->setValue(Comparison::usualMostGames);
    arrange(underCaption(mostGames_, [] { return tr("Games at most"); }), makePlayers(),
            makeResults());
    for (const QComboBox* box : {newBot_, oldBot_}) {
        connect(box, &QComboBox::activated, this, &CompareTab::clearResults);
    }
}

QLayout* CompareTab::makePlayers() {
    auto* column = new QVBoxLayout;
    column->addLayout(underCaption(newBot_, [] { return tr("New bot"); }));
    column->addLayout(underCaption(oldBot_, [] { return tr("Old bot"); }));
    column->addLayout(underCaption(elo1_, [] { return tr("Lead that counts"); }));
    column->addLayout(underCaption(elo0_, [] { return tr("Lead that does not"); }));
    for (QDoubleSpinBox* box : {elo0_, elo1_}) {
        keepTranslated(box, [box] { box->setSuffix(tr(" Elo")); });
    }
    return column;
}

QLayout* CompareTab::makeResults() {
    sentence_->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(QMargins() + step);
    column->setSpacing(step);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->addWidget(heading_, 1);
    top->addWidget(estimate_);
    column->addWidget(sentence_);
    column->addWidget(plot_, 1);
    return column;
}

void CompareTab::reload() {
    entrants_ = roster::entrants(store());
    fillWithEntrants(newBot_, entrants_, 0);
    fillWithEntrants(oldBot_, entrants_, 1);
    showState();
}

void CompareTab::clearResults() {
    rivals_.clear();
    comparison_ = Comparison({elo0_->value(), elo1_->value()});
    forgetWarnings();
    showState();
}

void CompareTab::start() {
    if (elo0_->value() >= elo1_->value()) {
        throw InvalidData(
            tr("The lead that counts must be greater than the lead that does not.").toStdString());
    }
    const Tournament chosen = options().planFor(
        {entrants_.at(newBot_->currentIndex()), entrants_.at(oldBot_->currentIndex())},
        mostGames_->value() / 2 * 2);
    clearResults();
    run([this, chosen, fresh = comparison_](Worker& worker) {
        Tournament plan = chosen;
        prepareEntrants(plan, worker.stop.get_token());
        // The worker keeps its own count, so that it stops at once.
        Comparison own = fresh;
        worker.post([this, rivals = plan.entrants] {
            rivals_ = rivals;
            showState();
        });
        const auto record = [&](const Pairing& pairing, const PlayedMatch& match) {
            storeMatch(worker.store, match);
            const Outcome outcome = match.replay.result().outcome;
            own.addGame(pairing.game, outcome);
            if (own.isDecided()) {
                worker.stop.request_stop();
            }
            worker.post([this, game = pairing.game, outcome] {
                comparison_.addGame(game, outcome);
                showState();
            });
        };
        worker.play(plan, record, {});
    });
}

ContestTab::State CompareTab::state() const {
    const Tally tally = comparison_.tally();
    if (rivals_.isEmpty()) {
        return {isRunning() ? tr("Getting the bots ready…") : tr("No games yet")};
    }
    return {tr("%1 games: %2 won, %3 drawn, %4 lost")
                .arg(tally.games())
                .arg(tally.wins)
                .arg(tally.draws)
                .arg(tally.losses)};
}

void CompareTab::showState() {
    ContestTab::showState();
    const auto [heading, sentence] = verdict();
    heading_->setText(heading);
    sentence_->setText(sentence);
    const auto [elo, margin] = comparison_.test().estimate();
    estimate_->setText(
        comparison_.ratios().isEmpty()
            ? QString()
            : tr("%1 ± %2 Elo").arg(QString::asprintf("%+d", qRound(elo))).arg(qRound(margin)));
    plot_->setRatios(comparison_.ratios());
}

std::pair<QString, QString> CompareTab::verdict() const {
    const QString method = tr("The bots play each map from both corners, until the line meets a "
                              "bound. About one verdict in twenty is wrong.");
    if (rivals_.isEmpty()) {
        return {tr("Did the change help?"), method};
    }
    const QString newName = MatchWording::nameOf(rivals_.first().participant);
    const QString oldName = MatchWording::nameOf(rivals_.last().participant);
    const auto [elo0, elo1] = comparison_.test().hypotheses();
    const auto [elo, margin] = comparison_.test().estimate();
    const Verdict reached = comparison_.test().verdict();
    if (reached == Verdict::Better) {
        return {tr("Better"), elo0 >= 0 || elo > margin
                                  ? tr("%1 is stronger than %2.").arg(newName, oldName)
                                  : tr("%1 is less than %3 Elo behind %2, if at all.")
                                        .arg(newName, oldName, QString::number(-elo0))};
    }
    if (reached == Verdict::NotBetter) {
        return {tr("Not better"), elo1 > 0 && elo >= -margin
                                      ? tr("%1 is less than %3 Elo ahead of %2, if at all.")
                                            .arg(newName, oldName, QString::number(elo1))
                                      : tr("%1 is weaker than %2.").arg(newName, oldName)};
    }
    if (isRunning()) {
        return {tr("Too early to tell"), method};
    }
    return {tr("Undecided"), tr("These games were too few to tell. Allow more, or ask for a "
                                "greater lead.")};
}

} // namespace quartet::duel
