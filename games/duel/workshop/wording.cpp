#include "games/duel/workshop/wording.h"

#include "games/duel/arena/botzone.h"

namespace quartet::duel {

QString Wording::nameOf(const Entrant& entrant) {
    const std::optional<Level> level = levelFromId(entrant.contender.name);
    if (entrant.isOutside() || !level) {
        return entrant.name();
    }
    const std::array names{tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert")};
    return names.at(static_cast<std::size_t>(*level));
}

QString Wording::describe(const Move& move) {
    const auto* direction = std::get_if<Direction>(&move);
    if (direction == nullptr) {
        return tr("Forfeit");
    }
    const std::array names{tr("up"), tr("right"), tr("down"), tr("left")};
    return QString("%1 · %2")
        .arg(botzone::codeOf(*direction))
        .arg(names.at(static_cast<std::size_t>(*direction)));
}

QString Wording::explain(Fault fault, const QString& name) {
    const std::array sentences{
        tr("%1 hit a wall."),         tr("%1 ran into itself."), tr("%1 ran into its rival."),
        tr("%1 ran out of time."),    tr("%1 crashed."),         tr("%1 flooded its output."),
        tr("%1 gave no valid move."), tr("%1 did not start.")};
    return sentences.at(static_cast<std::size_t>(fault)).arg(name);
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
