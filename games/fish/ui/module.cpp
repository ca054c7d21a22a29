#include "games/fish/ui/module.h"

#include "games/fish/rules/rules.h"
#include "games/fish/ui/help.h"
#include "games/fish/ui/preview.h"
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
    const PaintPicture picture = Help::pictureOf(mode);
    if (mode == journeyMode) {
        return {tr("Journey"), tr("Keep your baby safe as it grows"), picture};
    }
    if (mode == togetherMode) {
        return {tr("Together"), tr("Two players, one family"), picture};
    }
    if (mode == calmMode) {
        return {tr("Calm"), tr("No danger, for small children"), picture};
    }
    return {tr("Classic"), tr("Feed it for as long as you can"), picture};
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    Setup setup = GameModule::setupFor(wanted, services);
    if (!rules().modeOf(setup.category).hasDifficulty) {
        // All such games compete in one table of records.
        setup.category.difficulty = Difficulty::Medium;
    }
    return setup;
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

} // namespace quartet::fish
