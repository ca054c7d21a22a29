#include "games/snake/ui/help.h"

#include "common/ui/input/key_map.h"
#include "games/snake/art/help_art.h"
#include "games/snake/ui/view.h"

namespace quartet::snake {

QList<HelpSection> Help::sections(const KeyMap& keys) {
    return {
        {tr("Eat and grow"),
         tr("Each apple is worth a point and makes the snake longer. Fill the whole board to win. "
            "Quick turns are remembered, so tight U-turns work."),
         helpArt::paintMeal, keys.steeringHint(tr("or swipe to turn"))},
        {tr("Stay out of trouble"),
         tr("Running into yourself ends the game, and so does the hedge. In Wrap there is no "
            "hedge: leave by one edge and come back by the other. With Gentle, a bump only stops "
            "you."),
         helpArt::paintCollision,
         {keys.hint("play/pause", tr("to pause"))}},
        {tr("Campaign"),
         tr("Meet the goal above the board, and do it quickly for more stars. A bump stops you and "
            "costs a heart. Portals come in pairs, a key opens the gates with its sign, and thorn "
            "balls hurt only your head."),
         helpArt::paintCampaign},
        {tr("Party"),
         tr("Score by eating, and whenever another snake goes out before you. The tide ends each "
            "round. Up to four play, with keys or gamepads."),
         helpArt::paintParty,
         {{keys.capsOf(KeySet::First)},
          {keys.capsOf(KeySet::Fourth)},
          {keys.capsOf(KeySet::Third)},
          {keys.capsOf(KeySet::Second)}}},
        {tr("Feast"),
         tr("Eat one thing soon after another, and each is worth up to five times as much. Ice "
            "slows you, a mushroom shrinks you, and a ghost lets you cross your body. Rocks land "
            "on a “!”."),
         helpArt::paintFeast},
        {tr("The autopilot"),
         tr("Hand the snake over at any time, and steer to take it back. A game with its help "
            "sets no record."),
         helpArt::paintAutopilot,
         {keys.hint(autopilotAction, tr("on or off")), keys.hint(slowerAction, {}),
          keys.hint(fasterAction, tr("speed")), keys.hint(routeAction, tr("route"))}}};
}

} // namespace quartet::snake
