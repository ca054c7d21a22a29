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

Module::Module() : GameModule(snake::rules(), QColor(0x4CC76A)) {}

GameTerms Module::terms() const {
    return {.name = tr("Snake"),
            .pitch = tr("Eat, grow, and don’t bite your own tail."),
            .difficultyNotes = {tr("A gentle stroll"), tr("A steady pace"), tr("Twice as fast")},
            .assisted = tr("With autopilot")};
}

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
         tr("Eat one thing soon after another, and each is worth up to five times as much. Ice "
            "slows you, a "
            "mushroom shrinks you, and a ghost lets you cross your body. Rocks land on a “!”."),
         helpArt::paintFeast},
        {tr("The autopilot"),
         tr("Hand the snake over at any time, and steer to take it back. A game with its help "
            "sets no record."),
         helpArt::paintAutopilot,
         {keys.hint(autopilotAction, tr("on or off")), keys.hint(slowerAction, {}),
          keys.hint(fasterAction, tr("speed")), keys.hint(routeAction, tr("route"))}}};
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
    if (mode == wrapMode) {
        return {tr("Wrap"), tr("Go out at one side, and come in at the other"), helpArt::paintWrap};
    }
    return {tr("Walls"), tr("Hitting the hedge ends the game"), helpArt::paintHedge};
}

QString Module::categoryName(const Category& category) const {
    const QString name =
        GameModule::categoryName(category) + " · " + SizeChooser::sizeText(sizeOf(category));
    return isFeast(category) ? tr("Feast · %1").arg(name) : name;
}

QString Module::effortText(const Category& category, int effort) const {
    const Duration unit = stepLength(category.difficulty) / (isFeast(category) ? 2 : 1);
    return timeText(duration_cast<std::chrono::seconds>(unit * effort));
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    Setup setup = GameModule::setupFor(wanted, services);
    setup.category.board = boardId(sizeOf(wanted.category));
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& /*services*/) const {
    return std::make_unique<SizeChooser>(sizeOf(lastChoice.category), isFeast(lastChoice.category));
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* /*services*/) const {
    return std::make_unique<View>(session);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return snake::makePreview();
}

} // namespace quartet::snake
