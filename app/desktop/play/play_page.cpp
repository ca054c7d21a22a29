#include "app/desktop/play/play_page.h"

#include "app/desktop/play/network_bar.h"
#include "app/desktop/play/play_bar.h"
#include "app/desktop/today/sharing.h"
#include "common/net/link.h"
#include "common/storage/ghosts.h"
#include "common/storage/ratings.h"
#include "common/storage/results.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace quartet {
namespace {

std::optional<Score> bestSoFar(const GameModule& game, const Category& category, Store& store) {
    const Mode& mode = game.rules().modeOf(category);
    if (!mode.hasBestScores()) {
        return std::nullopt;
    }
    const QList<Score> own = Results(store).own(game.rules(), category);
    const bool counts = !own.isEmpty() && (mode.ranking != Ranking::FastestWin ||
                                           own.first().result.outcome == Outcome::Won);
    return counts ? std::optional(own.first()) : std::nullopt;
}

/// With its bots seated.
Session newSession(const GameModule& game, const Setup& setup, const AppServices& services) {
    Session session(game.rules(), setup);
    const auto* bots = game.part<BotProvider>();
    for (int seat = 0; seat < session.seats(); ++seat) {
        if (bots != nullptr && setup.participant(seat).isBot()) {
            session.seat(seat, bots->makeBot(setup, seat, services));
        }
    }
    return session;
}

} // namespace

PlayPage::PlayPage(const GameModule& game, const Setup& setup, SaveClaim claim,
                   const AppServices& services)
    : PlayPage(game, newSession(game, setup, services), std::move(claim), nullptr, services) {}

PlayPage::PlayPage(const GameModule& game, const std::shared_ptr<net::Link>& link,
                   const AppServices& services)
    : PlayPage(game, Session(game.rules(), link->game().setup), std::nullopt, link, services) {
    networkBar_ = new NetworkBar(*link, view_->pace().driver == Pace::Driver::Time);
    layout()->addWidget(networkBar_);
    restart_.setEnabled(false);
    connect(&controller_, &PlayController::phaseChanged, this, [this] {
        if (controller_.phase() == Phase::Over) {
            Results(services_.store).add(game_.rules(), session_.replay(), services_.signedIn.id);
        }
    });
    connect(
        link.get(), &net::Link::ended, this,
        [this] {
            if (result_ != nullptr) {
                showResult(); // Without its Rematch.
            }
        },
        Qt::QueuedConnection);
    connect(
        link.get(), &net::Link::started, this,
        [this] { services_.launcher->playOverNetwork(game_, link_); }, Qt::QueuedConnection);
}

PlayPage::PlayPage(const GameModule& game, Session session, std::optional<SaveClaim> claim,
                   std::shared_ptr<net::Link> link, const AppServices& services)
    : game_(game), services_(services), link_(std::move(link)), session_(std::move(session)),
      view_(game.makeView(session_, &services_)),
      controller_(session_, *view_, std::move(claim), services.clock, link_.get()),
      stage_(new QHBoxLayout) {
    if (const std::optional<Score> best = bestSoFar(game, setup().category, services.store)) {
        formerBest_ = best->result;
    }
    controller_.setParent(this);
    setAccent(this, game.accent());
    setFocusProxy(view_.get());
    view_->follow(services.preferences);
    createActions();
    bar_ = new PlayBar(game, setup().category, home_,
                       view_->barActions() +
                           QList<BarAction>{{&restart_, Glyph::Restart}, {&newGame_, Glyph::Grid}},
                       {{&start_, Glyph::Play}, {&pause_, Glyph::Pause}, {&resume_, Glyph::Play}});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addLayout(stage_, 1);
    stage_->addWidget(view_.get(), 1);
    if (auto footer = view_->makeFooter()) {
        column->addWidget(footer_ = footer.release());
    }

    connect(&controller_, &PlayController::phaseChanged, this, &PlayPage::showPhase);
    connect(&controller_, &PlayController::stepped, this, &PlayPage::followSteps);
    connect(&controller_, &PlayController::concluded, this, &PlayPage::conclude);
    keepTranslated(this, [this] {
        home_.setText(tr("Home"));
        const Mode& mode = session_.mode();
        const QString others = mode.hasLevels() ? tr("Levels") : tr("New");
        newGame_.setText(mode.seedSource == SeedSource::Date ? tr("Days") : others);
        restart_.setText(tr("Restart"));
        raceBest_.setText(tr("Race your best"));
        start_.setText(tr("Start"));
        pause_.setText(tr("Pause"));
        resume_.setText(tr("Resume"));
        view_->setAccessibleName(game_.name());
        if (controller_.phase() == Phase::Ready) {
            view_->setAccessibleDescription(view_->hint().headline);
        }
        showPhase();
        view_->update();
        if (result_ != nullptr) {
            showResult();
        }
    });
}

PlayPage::~PlayPage() {
    if (link_ && controller_.phase() != Phase::Over) {
        controller_.abandon();
    }
    // They show the session and the link, which would otherwise go first.
    delete footer_;
    delete networkBar_;
}

void PlayPage::createActions() {
    KeyMap& keys = services_.preferences.keys();
    const auto bind = [this, &keys](QAction& action, const QString& id, auto respond) {
        keys.bind(action, id);
        action.setAutoRepeat(false);
        connect(&action, &QAction::triggered, this, [this, respond] {
            view_->setFocus(); // The player may have tabbed to the button.
            respond();
        });
    };
    bind(home_, "window/home", [this] { emit homeRequested(); });
    bind(newGame_, "window/new", [this] { emit newGameRequested(); });
    bind(restart_, "play/restart", [this] { restart(); });
    // A game in which starting over can be undone may add a key that is easier to hit.
    keys.bind(restart_, "play/restart", QString::fromStdString(game_.rules().id) + "/restart");
    bind(start_, SteeringKey{}.id(), [this] { controller_.play(); });
    bind(pause_, "play/pause", [this] { controller_.pause(); });
    bind(resume_, "play/pause", [this] { controller_.play(); });
    connect(&raceBest_, &QAction::triggered, this, &PlayPage::raceBest);
    raceBest_.setVisible(session_.mode().hasGhosts);
    raceBest_.setEnabled(formerBest_ && formerBest_->score > 0);
    // These only name their keys: the menu and the view respond to them.
    home_.setShortcutContext(Qt::WidgetShortcut);
    newGame_.setShortcutContext(Qt::WidgetShortcut);
    start_.setShortcutContext(Qt::WidgetShortcut);
}

void PlayPage::race(Replay ghost) {
    controller_.attachToSaves(attachGhost(ghost));
    Race& race = race_.emplace(game_.rules(), std::move(ghost));
    view_->followGhost(race.ghost());
    followSteps();
}

QList<QAction*> PlayPage::menuActions() {
    return QList<QAction*>{&start_, &pause_, &resume_, &restart_, &raceBest_} + view_->actions();
}

Result PlayPage::ownResult() const {
    const std::vector<Participant>& seats = setup().participants;
    const auto own = std::ranges::find_if(
        seats, [this](const Participant& seated) { return seated.isSameAs(services_.signedIn); });
    return session_.simulation().resultOf(
        own == seats.end() ? 0 : static_cast<int>(own - seats.begin()));
}

std::optional<QString> PlayPage::resultLine() const {
    return Sharing(services_.games).resultLine(setup().category, ownResult());
}

Ending PlayPage::ending() const {
    const Result result = ownResult();
    const QString brokenOff =
        link_ ? tr("Not finished") : tr("The game has reached its limit of steps");
    Ending ending{.category = setup().category,
                  .mode = session_.mode(),
                  .verdict = result.isOver() ? view_->verdict() : brokenOff,
                  .explanation =
                      result.isOver() || !link_ ? view_->explanation() : link_->endText(),
                  .result = result,
                  .formerBest = view_->formerBest() ? view_->formerBest() : formerBest_,
                  .ownComparison = view_->comparison(),
                  .hasNextLevel = result.outcome == Outcome::Won && nextLevel(),
                  .stars = view_->stars(),
                  .canPlayAgain = !link_ || !link_->end(),
                  .canReview = game_.part<ReviewProvider>() != nullptr && session_.steps() > 0,
                  .retryLabel = view_->retryLabel(),
                  .resultLine = resultLine()};
    if (race_) {
        ending.race = {race_->isWonBy(result), race_->comparison(result)};
    }
    if (session_.mode().hasGhosts) {
        const std::optional<Score> best = bestSoFar(game_, setup().category, services_.store);
        ending.canRaceBest = best && best->result.score > 0;
    }
    if (!session_.mode().hasBestScores()) {
        ending.match = Matches(services_.store, game_.rules().id).find(session_.replay());
    }
    // With two people at the screen, "your best" would be nobody's.
    if (session_.mode().isRated && services_.signedIn.id != 0 && session_.people() == 1) {
        const QList<Moment> ratings =
            Ratings(services_.store, game_.rules()).history(services_.signedIn);
        if (ratings.size() > 1) { // The last is this match's.
            ending.formerBestRating =
                std::ranges::max_element(ratings.begin(), ratings.end() - 1, {}, &Moment::value)
                    ->value;
        }
    }
    return ending;
}

void PlayPage::conclude() {
    // A player who has turned to a dialog or another page is left there.
    const bool isInFront = isVisible() && QApplication::activeModalWidget() == nullptr &&
                           QApplication::activePopupWidget() == nullptr;
    if (session_.mode().retriesAtOnce && ownResult().outcome == Outcome::Lost && isInFront) {
        playAgain();
    } else {
        showResult();
    }
}

/// The board makes room, so that nothing of what has just happened is covered.
void PlayPage::showResult() {
    delete result_; // In the former language.
    result_ = new ScoreDialog(game_, ending(), services_, this);
    connect(result_, &ScoreDialog::answered, this, &PlayPage::follow);
    if (footer_ != nullptr) {
        footer_->hide();
    }
    stage_->addWidget(result_);
    result_->show();
    view_->setFocusProxy(result_);
    if (isVisible()) {
        result_->setFocus();
        tellScreenReader(result_, result_->accessibleDescription());
    }
}

void PlayPage::follow(ScoreDialog::Answer answer) {
    switch (answer) {
    case ScoreDialog::Answer::Home:
        emit homeRequested();
        break;
    case ScoreDialog::Answer::WatchReplay:
        // The stored game may have more than its replay.
        if (const auto stored =
                Matches(services_.store, game_.rules().id).find(session_.replay())) {
            services_.launcher->watchResult(stored->id);
        } else {
            services_.launcher->watch(session_.replay());
        }
        break;
    case ScoreDialog::Answer::NewGame:
        emit newGameRequested();
        break;
    case ScoreDialog::Answer::Review:
        game_.part<ReviewProvider>()->review(session_.replay(), services_);
        break;
    case ScoreDialog::Answer::PlayAgain:
        link_ ? link_->askForRematch() : emit playRequested(setup());
        break;
    case ScoreDialog::Answer::RaceAgain:
        playAgain();
        break;
    case ScoreDialog::Answer::RaceBest:
        raceBest();
        break;
    case ScoreDialog::Answer::Retry:
        services_.launcher->playOn(game_, setup(), view_->retryTracks());
        break;
    case ScoreDialog::Answer::CopyResult:
        QApplication::clipboard()->setText(resultLine().value_or(QString()));
        break;
    case ScoreDialog::Answer::NextLevel:
        emit playRequested(nextLevel().value_or(setup()));
        break;
    }
}

std::optional<Setup> PlayPage::nextLevel() const {
    const auto* levels = game_.part<LevelProvider>();
    return levels != nullptr ? levels->nextLevel(setup(), services_) : std::nullopt;
}

void PlayPage::restart() {
    const bool isOver = controller_.phase() == Phase::Over;
    if (!isOver && view_->restartInPlace()) {
        return;
    }
    if (isOver || !session_.replay().holdsProgress()) {
        startOver();
        return;
    }
    controller_.interrupt();
    confirm(this, tr("Start again?"),
            session_.mode().isWorthKeeping(session_.results())
                ? tr("This game ends here. Its score is kept.")
                : tr("This game will be lost."),
            tr("Restart"), [this] { startOver(); });
}

void PlayPage::startOver() {
    controller_.abandon();
    playAgain();
}

/// A race keeps its ghost.
void PlayPage::playAgain() {
    race_ ? services_.launcher->race(race_->replay()) : emit playRequested(setup());
}

void PlayPage::raceBest() {
    const std::optional<Score> best = bestSoFar(game_, setup().category, services_.store);
    attempt(this, tr("Your best game cannot be raced"), {}, [&] {
        const auto ghost = best ? Results(services_.store).replayOf(best->id) : std::nullopt;
        if (!ghost || !verify(game_.rules(), *ghost)) {
            throw InvalidData(tr("its replay is missing or damaged").toStdString());
        }
        services_.launcher->race(*ghost);
    });
}

void PlayPage::showPhase() {
    const Phase phase = controller_.phase();
    start_.setVisible(phase == Phase::Ready);
    resume_.setVisible(phase == Phase::Paused);
    pause_.setVisible(phase != Phase::Ready && phase != Phase::Paused);
    pause_.setEnabled(phase != Phase::Over);
    showFigures();
}

void PlayPage::followSteps() {
    if (race_) {
        race_->keepUpWith(*view_);
    }
    showFigures();
}

void PlayPage::showFigures() {
    QList<Figure> figures = view_->figures();
    if (race_) {
        // It comes first, where its changing width moves nothing else.
        figures.prepend(race_->lead(ownResult()));
    } else if (session_.mode().ranking == Ranking::MostPoints) {
        const Result now = ownResult();
        const int best =
            std::max(formerBest_.value_or(Result{}).score, now.assisted ? 0 : now.score);
        figures << Figure{tr("Best"), QLocale().toString(best)};
    }
    bar_->setFigures(figures);
}

} // namespace quartet
