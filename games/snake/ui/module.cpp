#include "games/snake/ui/module.h"

#include "common/ui/input/key_map.h"
#include "games/snake/art/help_art.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/preview.h"
#include "games/snake/ui/size_chooser.h"
#include "games/snake/ui/view.h"

namespace quartet::snake {
namespace {

GridSize sizeOf(const Category& category) {
    return sizeFromBoardId(category.board).value_or(defaultSize);
}

} // namespace

Module::Module() : GameModule(snake::rules()) {}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return {
        {tr("Eat and grow"),
         tr("Each apple is worth a point and makes the snake longer. Fill the whole board to win. "
            "Quick turns are remembered, so tight U-turns work."),
         helpArt::paintMeal, keys.steeringHint(tr("or swipe to turn"))},
        {tr("Stay out of trouble"),
         tr("Running into yourself ends the game, and so does the hedge. In Wrap there is no "
            "hedge: leave by one edge and come back by the other."),
         helpArt::paintCollision,
         {keys.hint("play/pause", tr("to pause"))}},
        {tr("Feast"),
         tr("Meals in quick succession multiply their points, up to five times. Ice slows you, a "
            "mushroom shrinks you, and a ghost lets you cross your body. Rocks land on a “!”."),
         helpArt::paintFeast},
        {tr("The autopilot"),
         tr("Hand the snake over at any time, and steer to take it back. A game with its help "
            "sets no record."),
         helpArt::paintAutopilot,
         {keys.hint(autopilotAction, tr("on or off")),
          {{keys.label(slowerAction), keys.label(fasterAction)}, tr("speed")},
          keys.hint(routeAction, tr("route"))}}};
}

QList<KeyGroup> Module::keyGroups() const {
    return {{"play/snake",
             name(),
             {{autopilotAction, tr("Autopilot on or off"), {Qt::Key_T}},
              {fasterAction, tr("Faster autopilot"), {Qt::Key_Plus, Qt::Key_Equal}},
              {slowerAction, tr("Slower autopilot"), {Qt::Key_Minus}},
              {routeAction, tr("Show the autopilot’s route"), {Qt::Key_V}}}}};
}

Choice Module::describeMode(std::string_view mode) const {
    Choice choice = mode.starts_with(wrapMode)
                        ? Choice{tr("Wrap"), tr("Leave by one edge, return by the other")}
                        : Choice{tr("Walls"), tr("Hitting the hedge ends the game")};
    if (isFeast(mode)) {
        choice.title = tr("Feast · %1").arg(choice.title);
    }
    return choice;
}

std::string Module::baseMode(const std::string& mode) const {
    return mode.substr(0, mode.find(feastSuffix));
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return byDifficulty<QString>(difficulty,
                                 {tr("A gentle stroll"), tr("A steady pace"), tr("Twice as fast")});
}

QString Module::boardName(const Category& category) const {
    return SizeChooser::sizeText(sizeOf(category));
}

QString Module::effortText(const Category& category, int effort) const {
    const Duration unit = stepLength(category.difficulty) / (isFeast(category.mode) ? 2 : 1);
    return timeText(duration_cast<std::chrono::seconds>(unit * effort));
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    Setup setup = GameModule::setupFor(wanted, services);
    setup.category.board = boardId(sizeOf(wanted.category));
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& /*lobby*/) const {
    return std::make_unique<SizeChooser>(sizeOf(lastChoice.category),
                                         isFeast(lastChoice.category.mode));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const AppServices* /*lobby*/) const {
    return std::make_unique<View>(setup);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return snake::makePreview();
}

} // namespace quartet::snake
