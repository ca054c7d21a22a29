#include "games/fish/ui/module.h"

#include "common/storage/results.h"
#include "games/fish/ai/daily.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/help.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"
#include "games/fish/ui/preview.h"
#include "games/fish/ui/setup/chooser.h"
#include "games/fish/ui/setup/tide_map.h"
#include "games/fish/ui/view.h"

namespace quartet::fish {

Module::Module() : GameModule(fish::rules(), QColor(0x2BB7D9)) {}

GameTerms Module::terms() const {
    return {
        .name = tr("Fish"),
        .pitch = tr("Catch fruit and hurry back to your baby."),
        .difficultyNotes = {tr("A patient baby"), tr("A hungry baby"), tr("A very hungry baby")}};
}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return Help::sections(keys);
}

QList<KeyGroup> Module::keyGroups() const {
    return {{"play/fish",
             name(),
             {{finishAction, tr("Finish, once the baby is grown up"), {Qt::Key_F}}}}};
}

Choice Module::describeMode(std::string_view mode) const {
    const PaintPicture picture = pictures::ofMode(mode);
    if (mode == journeyMode) {
        return {tr("Journey"), tr("Keep your baby safe as it grows"), picture};
    }
    if (mode == togetherMode) {
        return {tr("Together"), tr("Two players, one family"), picture};
    }
    if (mode == calmMode) {
        return {tr("Calm"), tr("No danger, for small children"), picture};
    }
    if (mode == tideMode) {
        return {tr("One tide"), tr("Collect its three stars"), pictures::ofStars()};
    }
    if (mode == dailyMode) {
        return {tr("Daily"), tr("A few new tides each day"), pictures::ofGifts()};
    }
    return {tr("Classic"), tr("Feed it for as long as you can"), picture};
}

QString Module::categoryName(const Category& category) const {
    const QString name = GameModule::categoryName(category);
    if (category.mode == dailyMode) {
        return dailyName(category);
    }
    if (const std::optional<TidePlace> place = findTide(category.board)) {
        return Names::ofTide(place->reef, place->tide) + " · " +
               difficultyName(category.difficulty);
    }
    const ReefKind reef = reefOf(category);
    return reef == ReefKind::Coral ? name : Names::of(reef) + " · " + name;
}

/// Calm cannot be lost and some games are a few tides only, so their scores are no match for those
/// of a whole game. Until there is one, they stand under the name of their mode.
QString Module::progress(const AppServices& services) const {
    const QList<Score> bests = Results(services.store).ownBests(rules());
    QList<Score> whole = bests;
    whole.removeIf([](const Score& score) {
        const std::string& mode = score.category.mode;
        return mode == calmMode || mode == tideMode || mode == dailyMode;
    });
    if (bests.isEmpty() || !whole.isEmpty()) {
        return bestScoreText(whole);
    }
    const Score& best =
        *std::ranges::max_element(bests, {}, [](const Score& score) { return score.result.score; });
    return tr("%1: %L2").arg(describeMode(best.category.mode).title).arg(best.result.score);
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    if (wanted.category.mode == dailyMode) {
        return dailySetup(wantedDay(wanted.category, services));
    }
    Setup setup = GameModule::setupFor(wanted, services);
    Category& category = setup.category;
    if (category.mode == tideMode) {
        category = tideCategory(findTide(wanted.category.board).value_or(TidePlace{}),
                                category.difficulty);
    } else if (category.mode == calmMode) {
        category.difficulty = Difficulty::Medium; // All such games share one table of records.
        setup.participants = {services.signedIn};
        setup.participants.resize(wanted.participants.size() > 1 ? 2 : 1);
    }
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& services) const {
    return std::make_unique<Chooser>(*this, lastChoice, services);
}

QString Module::effortText(const Category& /*category*/, int effort) const {
    return timeText(std::chrono::seconds(effort / stepsPerSecond));
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* /*services*/) const {
    return std::make_unique<View>(session);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return fish::makePreview();
}

std::optional<Setup> Module::nextLevel(const Setup& won, const AppServices& /*services*/) const {
    const std::optional<TidePlace> place = findTide(won.category.board);
    if (!place || place->tide + 1 == tidesToRaise) {
        return std::nullopt;
    }
    return Setup{tideCategory({place->reef, place->tide + 1}, won.category.difficulty)};
}

/// Whoever last played a single tide goes back to the map.
bool Module::showLevels(const Setup& lastChoice, const AppServices& services) const {
    const bool isTide = lastChoice.category.mode == tideMode;
    if (isTide) {
        services.launcher->showPage(
            *this, std::make_unique<TideMap>(*this, lastChoice.category, services));
    }
    return isTide;
}

} // namespace quartet::fish
