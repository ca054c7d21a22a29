#include "games/fish/ai/daily.h"

#include "common/core/checksum.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/rules.h"

namespace quartet::fish {
namespace {

bool isWonByCare(const Setup& setup) {
    Session session(rules(), setup);
    seatScriptedPlayers(session, Temper::Careful, Device::Pointer);
    session.run();
    return session.simulation().result().outcome == Outcome::Won;
}

} // namespace

Setup dailySetup(std::chrono::year_month_day date) {
    Setup setup{.category = dailyChoice(rules(), date), .rulesVersion = rules().version};
    Random seeds(Checksum().add(setup.category.board).value());
    // Most seeds are won, even in the hardest tides.
    do {
        setup.seed = seeds.next() >> 32U;
    } while (!isWonByCare(setup));
    return setup;
}

} // namespace quartet::fish
