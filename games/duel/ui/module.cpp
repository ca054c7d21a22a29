#include "games/duel/ui/module.h"

#include "common/storage/store.h"
#include "common/ui/input/key_map.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/help_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/matches_page.h"
#include "games/duel/ui/preview.h"
#include "games/duel/ui/seat_chooser.h"
#include "games/duel/ui/view.h"
#include "games/duel/workshop/bots_page.h"

namespace quartet::duel {
namespace {

/// The contender as it is now, which may be under a new name, or `fallback` if it has gone.
Participant current(const Participant& wanted, const QList<Participant>& available,
                    const Participant& fallback) {
    const auto found = std::ranges::find_if(available, [&](const Participant& participant) {
        return participant.kind == wanted.kind &&
               (participant.id != 0 ? participant.id == wanted.id
                                    : participant.name == wanted.name);
    });
    return found != available.end() ? *found : fallback;
}

} // namespace

Module::Module() : GameModule(duel::rules()) {}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return {
        {tr("Both move at once"),
         tr("Turn by turn, nobody sees a choice until both have chosen. In real time the snakes "
            "keep moving. Against a bot, use either set of keys."),
         helpArt::paintChoices,
         {{keys.steeringLabels(KeySet::First), MatchWording::sideName(Side::Blue)},
          {keys.steeringLabels(KeySet::Second), MatchWording::sideName(Side::Red)}}},
        {tr("Outlast the other snake"),
         tr("Whoever runs into a wall or a body loses, and if both do, it is a draw. Blue has "
            "bands and starts at the bottom left; red has spots."),
         helpArt::paintCollision},
        {tr("Room runs out"),
         tr("There is no food: both grow on the first turns, and then on every third. Cut your "
            "rival off, and keep the larger space for yourself."),
         helpArt::paintTrap}};
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == realTimeMode) {
        return {tr("Real time"), tr("The snakes keep moving")};
    }
    return {tr("Turn by turn"), tr("Both choose in secret, then both move")};
}

bool Module::hasDifficulty(std::string_view mode) const {
    return mode == realTimeMode;
}

QString Module::difficultyName(Difficulty difficulty) const {
    return byDifficulty<QString>(difficulty, {tr("Slow"), tr("Brisk"), tr("Fast")});
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    const double seconds = toSeconds(stepLength({rules().id, realTimeMode, difficulty}));
    return tr("%L1 cells a second").arg(1 / seconds, 0, 'f', 1);
}

QString Module::boardName(const Category& category) const {
    return category.board == ruleSetId(RuleSet::Arena) ? tr("Arena") : tr("Classic");
}

QList<QColor> Module::seatColours() const {
    return {QColor(sideColours.blue), QColor(sideColours.red)};
}

QString Module::progress(const AppServices& services) const {
    if (const auto player = services.store.player(services.player)) {
        return tr("Rating: %1").arg(qRound(player->rating));
    }
    return tr("Not rated yet");
}

QString Module::effortText(const Category& /*category*/, int effort) const {
    return QLocale().toString(effort);
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    Setup setup = GameModule::setupFor(wanted, services);
    const auto level = static_cast<BotLevel>(wanted.category.difficulty);
    setup.participants = {services.player, builtInEntrant(level).participant};
    if (wanted.participants.size() == setup.participants.size()) {
        const QList<Participant> available = availableParticipants(services);
        for (std::size_t seat = 0; seat < setup.participants.size(); ++seat) {
            setup.participants[seat] =
                current(wanted.participants[seat], available, setup.participants[seat]);
        }
    }
    const bool hasOutsider = std::ranges::count(setup.participants, Participant::Kind::OutsideBot,
                                                &Participant::kind) > 0;
    setup.category.board =
        ruleSetId(hasOutsider ? RuleSet::Arena
                              : ruleSetFromId(wanted.category.board).value_or(RuleSet::Classic));
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& services) const {
    Setup offer = setupFor(lastChoice, services);
    // Whoever has signed in since the last match means to play the next.
    const auto person = std::ranges::find_if(offer.participants, &Participant::isPerson);
    if (person != offer.participants.end() &&
        std::ranges::count(offer.participants, services.player) == 0) {
        *person = services.player;
    }
    return std::make_unique<SeatChooser>(offer, services);
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const AppServices* services) const {
    return std::make_unique<View>(setup, services);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return duel::makePreview();
}

QList<PageEntry> Module::pages() const {
    const auto makeMatches = [this](Store& store, Launcher& launcher) {
        auto* page = new MatchesPage(store);
        setAccent(page, accent());
        QObject::connect(page, &MatchesPage::watchRequested, page,
                         [&launcher](const Replay& record) { launcher.watch(record); });
        QObject::connect(page, &MatchesPage::newMatchRequested, page,
                         [this, &launcher] { launcher.askForSetup(*this); });
        return page;
    };
    const auto makeBots = [this](Store& store, Launcher& /*launcher*/) {
        auto* page = new BotsPage(store);
        setAccent(page, accent());
        return page;
    };
    return {{PageEntry::Place::Results, [] { return tr("Matches"); }, makeMatches, this},
            {PageEntry::Place::Tools, [] { return tr("My Bots"); }, makeBots, this}};
}

} // namespace quartet::duel
