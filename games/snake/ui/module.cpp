#include "games/snake/ui/module.h"

#include "common/ui/play/preferences.h"
#include "games/snake/ai/daily.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/art/help_art.h"
#include "games/snake/art/skins.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/campaign/level_view.h"
#include "games/snake/ui/campaign/map_page.h"
#include "games/snake/ui/chooser.h"
#include "games/snake/ui/help.h"
#include "games/snake/ui/lawn_options.h"
#include "games/snake/ui/party/party_view.h"
#include "games/snake/ui/preview.h"
#include "games/snake/ui/view.h"

namespace quartet::snake {
namespace {

std::optional<Difficulty> skillOf(const Participant& bot) {
    return bot.kind == Participant::Kind::BuiltInBot ? difficultyFromId(bot.name) : std::nullopt;
}

/// Without a party to go by, whoever is signed in meets three bots.
Setup partyFor(const Setup& wanted, const Participant& signedIn) {
    const Category& category = wanted.category;
    Setup setup{category, rules().version};
    setup.category.board = findArena(category.board) != nullptr ? category.board : everyArena;
    setup.participants = wanted.participants;
    const auto seats = std::ssize(setup.participants);
    const auto canPlay = [](const Participant& taker) {
        return taker.isPerson() || skillOf(taker);
    };
    if (seats < 2 || seats > Layout::mostSnakes ||
        !std::ranges::all_of(setup.participants, canPlay)) {
        setup.participants.assign(Layout::mostSnakes, botOf(category.difficulty));
        setup.participants.front() = signedIn;
    }
    try {
        rules().check(setup);
        rules().create(setup);
    } catch (const InvalidData&) {
        setup.category.options.clear();
    }
    return setup;
}

} // namespace

Module::Module()
    : GameModule(snake::rules(), QColor(0x4CC76A),
                 {skinOf(0).body, skinOf(1).body, skinOf(2).body, skinOf(3).body}) {}

const LevelCollection& Module::campaign() const {
    return campaign_ ? *campaign_ : campaign_.emplace(LevelCollection::campaign());
}

GameTerms Module::terms() const {
    return {.name = tr("Snake"),
            .pitch = tr("Eat, grow, and don’t bite your own tail."),
            .difficultyNotes = {tr("A slow stroll"), tr("A steady pace"), tr("A sprint")},
            .assisted = tr("With autopilot"),
            .seatNames = {tr("Green"), tr("Blue"), tr("Red"), tr("Yellow")}};
}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return Help::sections(keys);
}

QList<KeyGroup> Module::keyGroups() const {
    const KeyGroup own{"play/snake",
                       name(),
                       {{autopilotAction, tr("Autopilot on or off"), {Qt::Key_T}},
                        {fasterAction, tr("Faster autopilot"), {Qt::Key_Plus, Qt::Key_Equal}},
                        {slowerAction, tr("Slower autopilot"), {Qt::Key_Minus}},
                        {routeAction, tr("Show the autopilot’s route"), {Qt::Key_V}}}};
    return QList{own} + crowdKeyGroups();
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == campaignMode) {
        return {tr("Campaign"), tr("Five worlds of mazes, with stars"), helpArt::paintCampaign};
    }
    if (mode == dailyMode) {
        return {tr("Daily"), tr("One new maze each day"), helpArt::paintMeal};
    }
    if (mode == partyMode) {
        return {tr("Party"), tr("Up to four friends or bots"), helpArt::paintParty};
    }
    if (mode == wrapMode) {
        return {tr("Wrap"), tr("Go out at one side, and come in at the other"), helpArt::paintWrap};
    }
    return {tr("Walls"), tr("Hitting the hedge ends the game"), helpArt::paintHedge};
}

QString Module::categoryName(const Category& category) const {
    if (category.mode == campaignMode) {
        const LevelEntry* entry = campaign().find(category.board);
        const QString name = entry != nullptr ? campaign().numberedName(*entry)
                                              : QString::fromStdString(category.title).simplified();
        return name + " · " + difficultyName(category.difficulty);
    }
    if (category.mode == dailyMode) {
        return dailyName(category);
    }
    QStringList parts{GameModule::categoryName(category)};
    if (category.mode == partyMode) {
        if (const Arena* arena = findArena(category.board)) {
            parts << arenaName(*arena);
        }
        return parts.join(" · ");
    }
    const Board board = boardOf(category);
    parts << LawnOptions::sizeText(board.size);
    for (const auto& [isOn, name] : {std::pair(board.isFeast, tr("Feast")),
                                     {board.isRising, tr("Rising speed")},
                                     {board.isGentle, tr("Gentle")}}) {
        if (isOn) {
            parts.prepend(name);
        }
    }
    return parts.join(" · ");
}

QString Module::effortText(const Category& category, int effort) const {
    return timeText(duration_cast<std::chrono::seconds>(stepLength(category) * effort /
                                                        Game::usualTicks(boardOf(category))));
}

QString Module::progress(const AppServices& services) const {
    const QList<Score> bests = Results(services.store).ownBests(rules());
    const LevelProgress won(bests);
    const int stars = won.isEmpty() ? 0 : won.starsOf(campaign().entries);
    return stars > 0 ? tr("%L1 of %L2 stars").arg(stars).arg(3 * campaign().entries.size())
                     : bestScoreText(bests);
}

/// A level comes with its layout, or else is the campaign's that is due.
Setup Module::levelFor(const Setup& wanted, const AppServices& services) const {
    const Difficulty difficulty = wanted.category.difficulty;
    if (const std::optional<LevelEntry> entry = LevelEntry::fromText(wanted.layout)) {
        Setup setup = setupOf({}, *entry, difficulty);
        setup.category.title = wanted.category.title;
        setup.source = wanted.source;
        return setup;
    }
    const LevelEntry* named = campaign().find(wanted.category.board);
    return setupOf(campaign(),
                   named != nullptr ? *named
                                    : LevelProgress(services.store).suggest(campaign(), {}),
                   difficulty);
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    if (wanted.category.mode == campaignMode) {
        return levelFor(wanted, services);
    }
    if (wanted.category.mode == dailyMode) {
        return dailySetup(wantedDay(wanted.category, services));
    }
    if (wanted.category.mode == partyMode) {
        return partyFor(wanted, services.signedIn);
    }
    Setup setup = GameModule::setupFor(wanted, services);
    setup.category.board = boardId(boardOf(wanted.category).size);
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& services) const {
    return std::make_unique<Chooser>(*this, lastChoice, services);
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* /*services*/) const {
    const Category& category = session.setup().category;
    if (isLevel(category)) {
        return std::make_unique<LevelView>(session, campaign().find(category.board) != nullptr);
    }
    if (category.mode == partyMode) {
        return std::make_unique<PartyView>(session, *this);
    }
    return std::make_unique<View>(session);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return snake::makePreview();
}

std::optional<Setup> Module::nextLevel(const Setup& won, const AppServices& services) const {
    try {
        const QString id = QString::fromStdString(won.source);
        const LevelCollection collection =
            id.isEmpty() ? campaign() : LevelLibrary(services.store.folder()).load(id);
        const LevelEntry* last = collection.find(won.category.board);
        for (const LevelEntry& entry : collection.entries) {
            if (last != nullptr && entry.number > last->number && entry.isPlayable()) {
                return setupOf(collection, entry, won.category.difficulty);
            }
        }
        return std::nullopt;
    } catch (const InvalidData&) {
        return std::nullopt; // Its file has been removed.
    }
}

/// Whoever last played a level goes back to the map.
bool Module::showLevels(const Setup& lastChoice, const AppServices& services) const {
    const bool wasOnMap = lastChoice.category.mode == campaignMode;
    if (wasOnMap) {
        services.launcher->showPage(*this, std::make_unique<MapPage>(*this, lastChoice, services));
    }
    return wasOnMap;
}

void Module::openPath(const QString& fileOrFolder, const AppServices& services) const {
    present(LevelLibrary(services.store.folder()).import(fileOrFolder), services);
}

void Module::openText(const QString& pasted, const AppServices& services) const {
    present(LevelLibrary(services.store.folder()).importText(pasted), services);
}

/// A single level is played at once.
void Module::present(const QString& id, const AppServices& services) const {
    const LevelCollection collection = LevelLibrary(services.store.folder()).load(id);
    const Difficulty difficulty = services.preferences.lastChoice(rules()).category.difficulty;
    const Setup first = setupOf(collection, collection.entries.first(), difficulty);
    if (collection.entries.size() == 1) {
        services.launcher->play(*this, first);
        return;
    }
    auto page = std::make_unique<MapPage>(*this, first, services);
    page->showProblem();
    services.launcher->showPage(*this, std::move(page));
}

std::shared_ptr<Player> Module::makeBot(const Setup& setup, int seat,
                                        const AppServices& /*services*/) const {
    const std::optional<Difficulty> skill = skillOf(setup.participant(seat));
    if (!skill || setup.category.mode != partyMode) {
        throw InvalidData(
            tr("there is no bot “%1”").arg(botName(setup.participant(seat))).toStdString());
    }
    return std::make_shared<PartyBot>(*skill, seat, setup.seed);
}

QString Module::botName(const Participant& bot) const {
    const std::optional<Difficulty> skill = skillOf(bot);
    return skill ? byDifficulty<QString>(*skill, {tr("Easy bot"), tr("Medium bot"), tr("Hard bot")})
                 : QString::fromStdString(bot.name);
}

} // namespace quartet::snake
