#include "games/duel/art/match_wording.h"

#include "common/ui/play/game_module.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/art/opponent_art.h"

namespace quartet::duel {

QString MatchWording::sideName(Side side) {
    return side == Side::Blue ? tr("Blue") : tr("Red");
}

QString MatchWording::nameOf(const Participant& participant) {
    const QString name = QString::fromStdString(participant.name);
    if (participant.kind == Participant::Kind::BuiltInBot) {
        if (const std::optional<int> rung = rungOf(participant.name)) {
            return OpponentArt::nameOf(*rung);
        }
        return QMap<QString, QString>{{"easy", tr("Easy bot")},
                                      {"medium", tr("Medium bot")},
                                      {"hard", tr("Hard bot")},
                                      {"expert", tr("Expert bot")}}
            .value(name, name);
    }
    return participant.isPerson() ? GameModule::personName(participant) : name;
}

QString MatchWording::mapName(const GalleryMap& map) {
    return QCoreApplication::translate(map.name.context, map.name.text);
}

BySide<QString> MatchWording::distinctNames(const Participant& blue, const Participant& red) {
    const BySide<QString> names{nameOf(blue), nameOf(red)};
    return names.blue != names.red ? names : BySide{sideName(Side::Blue), sideName(Side::Red)};
}

QString MatchWording::result(Outcome outcome, const BySide<QString>& names) {
    if (outcome == Outcome::Drawn) {
        return tr("A draw");
    }
    return tr("%1 wins").arg(outcome == Outcome::Won ? names.blue : names.red);
}

QString MatchWording::cause(Fault fault, const QString& loser) {
    // In the order of the enumerators.
    const QStringList sentences{
        tr("%1 ran into a wall."),          tr("%1 ran into their own body."),
        tr("%1 ran into the other snake."), tr("%1 did not answer in time."),
        tr("%1's program crashed."),        tr("%1 wrote too much output."),
        tr("%1 gave no valid move."),       tr("%1 could not be started."),
        tr("%1 used too much memory.")};
    return sentences.at(static_cast<int>(fault)).arg(loser);
}

QString MatchWording::wayName(Direction direction) {
    // In the order of the enumerators.
    return QStringList{tr("up"), tr("right"), tr("down"), tr("left")}.at(
        static_cast<int>(direction));
}

QString MatchWording::lastTurn(const Game& game) {
    QStringList sentences{tr("Turn %L1.").arg(game.turns())};
    for (const Side side : bothSides) {
        const Snake& snake = game.snake(side);
        const Cell head = snake.body.front();
        sentences << (snake.fault ? cause(*snake.fault, sideName(side))
                                  : tr("%1 went %2 to column %3, row %4.")
                                        .arg(sideName(side), wayName(snake.heading))
                                        .arg(head.x + 1)
                                        .arg(head.y + 1));
    }
    return sentences.join(' ');
}

QString MatchWording::openWays(const Game& game, Side side) {
    QStringList ways;
    for (const Direction way : allDirections) {
        if (!game.reverses(side, way) && !game.obstacle(side, way)) {
            ways << wayName(way);
        }
    }
    return ways.isEmpty() ? tr("%1 is trapped.").arg(sideName(side))
                          : tr("%1 can go %2.").arg(sideName(side), ways.join(tr(" or ")));
}

} // namespace quartet::duel
