#include "games/duel/ui/module.h"

#include "common/storage/ratings.h"
#include "common/ui/input/key_map.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/ai/daily.h"
#include "games/duel/arena/botzone_log.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/recording_bot.h"
#include "games/duel/arena/roster.h"
#include "games/duel/art/help_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/chooser.h"
#include "games/duel/ui/ladder_progress.h"
#include "games/duel/ui/outside_seat.h"
#include "games/duel/ui/preview.h"
#include "games/duel/ui/review/review_page.h"
#include "games/duel/ui/seat_chooser.h"
#include "games/duel/ui/view.h"
#include "games/duel/workshop/bots_page.h"
#include "games/duel/workshop/turn_panel.h"

namespace quartet::duel {
namespace {

/// The participant as it is now, which may be under a new name, or `fallback` if it has gone.
Participant current(const Participant& wanted, const QList<Participant>& available,
                    const Participant& fallback) {
    const auto found = std::ranges::find_if(
        available, [&](const Participant& participant) { return participant.isSameAs(wanted); });
    return found != available.end() ? *found : fallback;
}

/// On the map of the gallery with this id, if there is one.
void useMap(Setup& setup, std::string_view id) {
    if (const GalleryMap* entry = findGalleryMap(id)) {
        setup.source = id;
        setup.layout = layoutOf(entry->map());
    }
}

bool hasOutsideBot(const Setup& setup) {
    return std::ranges::count(setup.participants, Participant::Kind::OutsideBot,
                              &Participant::kind) > 0;
}

Setup ladderSetup(int rung, const Participant& climber) {
    const Opponent& opponent = ladder()[static_cast<std::size_t>(rung)];
    Setup setup =
        matchSetup(RuleSet::Classic, 0, {climber, builtInEntrant(opponent.id).participant});
    setup.category.mode = ladderMode;
    setup.category.options[opponentOption] = opponent.id;
    useMap(setup, opponent.map);
    return setup;
}

} // namespace

// The accent is the blue snake's colour, lightened until dark text on it is easy to read.
Module::Module()
    : GameModule(duel::rules(), QColor(0x6F95F5),
                 {QColor(sideColours.blue), QColor(sideColours.red)}) {}

GameTerms Module::terms() const {
    const auto speed = [this](Difficulty difficulty) {
        const double seconds = toSeconds(stepLength({rules().id, realTimeMode, difficulty}));
        return tr("%L1 cells a second").arg(1 / seconds, 0, 'f', 1);
    };
    using enum Difficulty;
    return {.name = tr("Duel"),
            .pitch = tr("Two snakes. Trap a friend or a bot."),
            .difficulty = tr("Speed"),
            .difficultyNames = {tr("Slow"), tr("Brisk"), tr("Fast")},
            .difficultyNotes = {speed(Easy), speed(Medium), speed(Hard)},
            .score = tr("Turns"),
            .seatNames = {MatchWording::sideName(Side::Blue), MatchWording::sideName(Side::Red)}};
}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return {
        {tr("Both move at once"),
         tr("Turn by turn, nobody sees a choice until both have chosen. In real time the snakes "
            "keep moving. Against a bot, use either set of keys."),
         helpArt::paintChoices,
         {keys.steeringHint(KeySet::First, MatchWording::sideName(Side::Blue)),
          keys.steeringHint(KeySet::Second, MatchWording::sideName(Side::Red))}},
        {tr("Last longer than the other snake"),
         tr("Whoever runs into a wall or a body loses, and if both do, it is a draw. Blue has "
            "bands and starts at the bottom left; red has spots."),
         helpArt::paintCollision},
        {tr("Room runs out"),
         tr("There is no food: both snakes grow at first, and then on every third turn. Cut your "
            "rival off, and keep the larger space for yourself."),
         helpArt::paintTrap},
        {tr("Marks and help"),
         tr("A cross marks a deadly move. Bars on the tails mean that they stay on the coming "
            "turn, "
            "and arrows that they move. A match with a hint or a move taken back is not rated."),
         helpArt::paintMarks,
         {keys.hint(hintAction, tr("hint")), keys.hint(takeBackAction, tr("take back")),
          keys.hint(marksAction, tr("crosses"))}}};
}

QList<KeyGroup> Module::keyGroups() const {
    return {
        {"play/duel",
         name(),
         {{hintAction, tr("Hint"), {Qt::Key_H}},
          {takeBackAction, tr("Take back"), {Qt::Key_U, Qt::CTRL | Qt::Key_Z, Qt::Key_Backspace}},
          {marksAction, tr("Mark deadly moves"), {Qt::Key_X}}}}};
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == ladderMode) {
        return {tr("Ladder"), tr("Ten opponents, from a hatchling to the expert"),
                helpArt::paintLadder};
    }
    if (mode == dailyMode) {
        return {tr("Daily"), tr("One new match each day"), helpArt::paintTrap};
    }
    if (mode == realTimeMode) {
        return {tr("Real time"), tr("The snakes keep moving"), helpArt::paintRace};
    }
    return {tr("Turn by turn"), tr("Both choose in secret, then both move"), helpArt::paintChoices};
}

QString Module::categoryName(const Category& category) const {
    if (category.mode == dailyMode) {
        return dailyName(category);
    }
    if (category.mode == ladderMode) {
        return GameModule::categoryName(category) + " · " +
               botName(builtInEntrant(category.option(opponentOption)).participant);
    }
    return GameModule::categoryName(category) + " · " +
           (category.board == ruleSetId(RuleSet::Arena) ? tr("Arena") : tr("Classic"));
}

QString Module::progress(const AppServices& services) const {
    const auto rating = Ratings(services.store, rules()).of(services.signedIn);
    if (rating && rating->wins + rating->draws + rating->losses > 0) {
        return tr("Rating: %1").arg(qRound(rating->points));
    }
    const int beaten = LadderProgress(services.store).beaten();
    return beaten > 0 ? tr("Ladder: %1 of %2").arg(beaten).arg(ladder().size())
                      : tr("Not rated yet");
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    if (wanted.category.mode == ladderMode) {
        const std::optional<int> rung = rungOf(wanted.category.option(opponentOption));
        return ladderSetup(rung ? *rung : LadderProgress(services.store).nextRung(),
                           services.signedIn);
    }
    if (wanted.category.mode == dailyMode) {
        Setup setup = dailySetup(wantedDay(wanted.category, services));
        setup.participants.front() = services.signedIn;
        return setup;
    }
    Setup setup = GameModule::setupFor(wanted, services);
    useMap(setup, wanted.source);
    const auto level = static_cast<BotLevel>(wanted.category.difficulty);
    setup.participants = {services.signedIn, builtInEntrant(level).participant};
    if (wanted.participants.size() == setup.participants.size()) {
        const QList<Participant> available = availableParticipants(services);
        for (std::size_t seat = 0; seat < setup.participants.size(); ++seat) {
            setup.participants[seat] =
                current(wanted.participants[seat], available, setup.participants[seat]);
        }
    }
    setup.category.board = ruleSetId(
        hasOutsideBot(setup) ? RuleSet::Arena
                             : ruleSetFromId(wanted.category.board).value_or(RuleSet::Classic));
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& services) const {
    // The ladder's seats and map are not the player's choice.
    const bool wasLadder = lastChoice.category.mode == ladderMode;
    Setup offer = setupFor(wasLadder ? Setup{rules().defaultCategory()} : lastChoice, services);
    offer.category.difficulty = lastChoice.category.difficulty;
    // Whoever has signed in since the last match means to play the next.
    const auto person = std::ranges::find_if(offer.participants, &Participant::isPerson);
    if (person != offer.participants.end() &&
        std::ranges::count(offer.participants, services.signedIn) == 0) {
        *person = services.signedIn;
    }
    return std::make_unique<Chooser>(*this, offer, services);
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* services) const {
    return std::make_unique<View>(session, services);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return duel::makePreview();
}

std::shared_ptr<Player> Module::makeBot(const Setup& setup, int seat,
                                        const AppServices& services) const {
    const Participant who = setup.participant(seat);
    const Side side = bothSides.at(static_cast<std::size_t>(seat));
    if (const std::optional<int> rung = rungOf(who.name);
        rung && setup.category.mode == dailyMode && side == Side::Red) {
        return std::make_shared<DailyRival>(*rung, setup.seed);
    }
    const std::uint64_t seed = setup.seed + static_cast<std::uint64_t>(seat);
    // Those who only play have no use for a transcript.
    const auto seated = [&](std::shared_ptr<BackgroundBot> bot) -> std::shared_ptr<Player> {
        if (!hasOutsideBot(setup)) {
            return bot;
        }
        return std::make_shared<RecordingBot>(std::move(bot), side, setup.seed,
                                              savedTranscript(services.store, side, setup.seed));
    };
    if (who.kind == Participant::Kind::BuiltInBot && (levelFromId(who.name) || rungOf(who.name))) {
        // It thinks while the last turn is shown, and is done before the next is due.
        const auto time =
            duration_cast<std::chrono::milliseconds>(stepLength(setup.category) * 0.8);
        return seated(std::make_shared<BackgroundBot>(builtInEntrant(who.name, time), side, seed));
    }
    if (const auto bot = roster::find(services.store, who)) {
        return seated(seatOutsideBot(outsideEntrant(*bot, services.store.folder()), side, *this,
                                     *services.launcher));
    }
    throw InvalidData(tr("there is no bot “%1” any more").arg(botName(who)).toStdString());
}

QString Module::botName(const Participant& bot) const {
    return MatchWording::nameOf(bot);
}

QList<Participant> Module::outsideBots(Store& store) const {
    return roster::participants(store);
}

std::optional<Setup> Module::nextLevel(const Setup& won, const AppServices& services) const {
    const std::optional<int> rung = rungOf(won.category.option(opponentOption));
    return rung && *rung + 1 < std::ssize(ladder())
               ? std::optional(ladderSetup(*rung + 1, services.signedIn))
               : std::nullopt;
}

void Module::review(const Replay& replay, const AppServices& services) const {
    services.launcher->showPage(*this, std::make_unique<ReviewPage>(*this, replay, services));
}

QByteArray Module::transcriptOf(Store& store, qint64 result) const {
    const std::optional<Transcript> transcript = duel::transcriptOf(store, result);
    return transcript ? transcript->toBytes() : QByteArray();
}

std::optional<Module::Recording> Module::readLog(const QString& path) const {
    if (!botzone::looksLikeLog(path)) {
        return std::nullopt;
    }
    const PlayedMatch match = botzone::readLogFile(path);
    return Recording{match.replay, match.transcript.toBytes()};
}

std::unique_ptr<ReplayPanel> Module::makePanel(const Recording& recording, Store& store,
                                               std::function<void()> pause) const {
    const auto& [replay, transcript] = recording;
    if (replay.steps() == 0 || (transcript.isEmpty() && !hasOutsideBot(replay.setup))) {
        return nullptr;
    }
    return std::make_unique<TurnPanel>(replay, Transcript::fromBytes(transcript), store,
                                       std::move(pause));
}

QList<PageEntry> Module::pages() const {
    const auto makeBots = [this](const AppServices& services) {
        auto* page = new BotsPage(services.store);
        QObject::connect(page, &BotsPage::watchRequested, page,
                         [&services](qint64 match) { services.launcher->watchResult(match); });
        setAccent(page, accent());
        return page;
    };
    return {{PageEntry::Place::Tools, [] { return tr("My Bots"); }, makeBots, this}};
}

} // namespace quartet::duel
