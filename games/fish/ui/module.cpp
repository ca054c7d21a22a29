#include "games/fish/ui/module.h"

#include "games/fish/rules/rules.h"
#include "games/fish/ui/preview.h"
#include "games/fish/ui/view.h"

namespace quartet::fish {

Module::Module() : GameModule(fish::rules()) {}

QStringList Module::instructions() const {
    return {tr("Lead the mother through ripe fruit to pick it up. Fruit is ripe once it has let "
               "go of its anemone."),
            tr("Touch the baby to feed it: each fruit you carry scores 10 points, and a blue star "
               "doubles the whole load."),
            tr("The ring around the baby shrinks as it grows hungry. When the ring is gone, the "
               "game is over."),
            tr("The baby is slower than you are, so a long dash leaves it far behind.")};
}

Choice Module::describeMode(std::string_view /*mode*/) const {
    return {tr("Classic"), tr("Keep the baby fed for as long as you can")};
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return tr("Feed it every %1 seconds").arg(byDifficulty(difficulty, classic.secondsToStarve));
}

QString Module::effortText(const Category& /*category*/, int effort) const {
    return timeText(std::chrono::seconds(effort / stepsPerSecond));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const Lobby* /*lobby*/) const {
    return std::make_unique<View>(setup);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return fish::makePreview();
}

} // namespace quartet::fish
