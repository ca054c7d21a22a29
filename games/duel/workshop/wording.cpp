#include "games/duel/workshop/wording.h"

#include "games/duel/arena/botzone.h"
#include "games/duel/art/match_wording.h"

namespace quartet::duel {

QString Wording::describe(const Move& move, Protocol protocol) {
    const auto* direction = std::get_if<Direction>(&move);
    if (direction == nullptr) {
        return tr("Forfeit");
    }
    return QString("%1 · %2")
        .arg(protocol == Protocol::Botzone ? botzone::codeOf(*direction)
                                           : static_cast<int>(*direction))
        .arg(MatchWording::wayName(*direction));
}

QString Wording::duration(std::chrono::milliseconds time) {
    return tr("%1 ms").arg(time.count());
}

QString Wording::tally(int wins, int draws, int losses) {
    return QString("%1–%2–%3").arg(wins).arg(draws).arg(losses);
}

QString Wording::tallyHeading() {
    //: Wins, draws and losses.
    return tr("W–D–L");
}

QString Wording::rightsNotice() {
    return tr("Bots run without a shell and with your own rights: they can read and change your "
              "files. Add only programs that you trust.");
}

} // namespace quartet::duel
