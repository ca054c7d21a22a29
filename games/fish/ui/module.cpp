#include "games/fish/ui/module.h"

#include "games/fish/rules/rules.h"
#include "games/fish/ui/help.h"
#include "games/fish/ui/preview.h"
#include "games/fish/ui/view.h"

namespace quartet::fish {

Module::Module() : GameModule(fish::rules(), QColor(0x2BB7D9)) {}

GameTerms Module::terms() const {
    return {.name = tr("Fish"),
            .pitch = tr("Gather fruit and hurry back to your baby."),
            .difficultyNotes = {tr("A patient baby"), tr("A hungry baby"), tr("A ravenous baby")}};
}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return Help::sections(keys);
}

QList<KeyGroup> Module::keyGroups() const {
    return {{"play/fish",
             name(),
             {{finishAction, tr("Finish, once the baby is raised"), {Qt::Key_F}}}}};
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == journeyMode) {
        return {tr("Journey"), tr("Raise your baby")};
    }
    if (mode == togetherMode) {
        return {tr("Together"), tr("For two parents")};
    }
    if (mode == calmMode) {
        return {tr("Calm"), tr("For small children")};
    }
    return {tr("Classic"), tr("Keep the baby fed")};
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
