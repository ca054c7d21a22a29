#include "games/duel/arena/tournament_formats.h"

#include "games/duel/arena/elo.h"
#include "games/duel/rules/rules.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace quartet::duel {
namespace {

struct Page {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::TournamentPage)
};

constexpr std::array standingFields{"name", "wins", "draws", "losses", "elo", "elo_error"};

/// A row for each place: those fields, and then the points taken from each place, if they met.
QList<QVariantList> standingsOf(const KeptTournament& tournament) {
    const CrossTable table = tournament.crossTable();
    const QList<Placing> order = placings(table);
    const QStringList names = tournament.publicNames();
    QList<QVariantList> rows;
    for (const Placing& own : order) {
        const Tally total = table.total(own.player);
        QVariantList row{names.at(own.player), total.wins,      total.draws,
                         total.losses,         qRound(own.elo), qRound(own.margin)};
        for (const Placing& rival : order) {
            const Tally tally = table.between(own.player, rival.player);
            row << (tally.games() > 0 ? QString::number(tally.points(), 'g', 12) : QString());
        }
        rows << row;
    }
    return rows;
}

QList<TournamentGame> inOrderOfPlay(QList<TournamentGame> games) {
    std::ranges::sort(games, {}, [](const TournamentGame& game) { return game.pairing.game; });
    return games;
}

QString winnerOf(Outcome outcome, const QString& blue, const QString& red, const QString& draw) {
    if (outcome == Outcome::Drawn) {
        return draw;
    }
    return outcome == Outcome::Won ? blue : red;
}

/// A spreadsheet works out a cell that begins like a formula even if it is in quotes.
QString csvText(QString text) {
    static const QRegularExpression formula(R"(\A\s*[-=+@－＝＋＠])");
    if (text.contains(formula)) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', R"("")") + '"';
}

QString htmlRow(const QString& tag, const QVariantList& cells) {
    QString row = "<tr>";
    for (const QVariant& cell : cells) {
        row += QString("<%1>%2</%1>").arg(tag, cell.toString().toHtmlEscaped());
    }
    return row + "</tr>\n";
}

QString htmlStandings(const KeptTournament& tournament) {
    QVariantList headings{
        "#", Page::tr("Bot"), Page::tr("Won"), Page::tr("Drawn"), Page::tr("Lost"), Page::tr("Elo"),
        "±"};
    QString rows;
    for (int place = 1; const QVariantList& row : standingsOf(tournament)) {
        //: Heads the column of points against the bot in this place.
        headings << Page::tr("v %1").arg(place);
        rows += htmlRow("td", QVariantList{place++} + row);
    }
    return "<table>\n" + htmlRow("th", headings) + rows + "</table>\n";
}

QString htmlGames(const KeptTournament& tournament) {
    const QStringList names = tournament.publicNames();
    QString rows = htmlRow("th", {"#", Page::tr("Blue"), Page::tr("Red"), Page::tr("Winner"),
                                  Page::tr("Turns"), Page::tr("Seed")});
    for (const TournamentGame& game : inOrderOfPlay(tournament.games)) {
        const QString& blue = names.at(game.pairing.players.blue);
        const QString& red = names.at(game.pairing.players.red);
        rows +=
            htmlRow("td", {game.pairing.game + 1, blue, red, winnerOf(game.outcome, blue, red, "—"),
                           game.turns, quint64{game.pairing.seed}});
    }
    return "<table>\n" + rows + "</table>\n";
}

} // namespace

QByteArray toJson(const KeptTournament& tournament) {
    QJsonArray standings;
    for (const QVariantList& row : standingsOf(tournament)) {
        QJsonObject standing;
        for (const char* field : standingFields) {
            standing.insert(field, QJsonValue::fromVariant(row.at(standing.size())));
        }
        standings << standing;
    }
    const QStringList names = tournament.publicNames();
    // Seeds are strings, since most readers of JSON would round a large one.
    QJsonArray games;
    for (const TournamentGame& game : inOrderOfPlay(tournament.games)) {
        games << QJsonObject{{"number", game.pairing.game + 1},
                             {"id", game.match ? QJsonValue(*game.match) : QJsonValue()},
                             {"seed", QString::number(game.pairing.seed)},
                             {"blue", names.at(game.pairing.players.blue)},
                             {"red", names.at(game.pairing.players.red)},
                             {"winner", winnerOf(game.outcome, "blue", "red", "draw")},
                             {"turns", game.turns}};
    }
    const Tournament& plan = tournament.plan;
    return QJsonDocument({{"id", tournament.id},
                          {"started_at", tournament.startedAt.toUTC().toString(Qt::ISODate)},
                          {"rules", QString::fromUtf8(ruleSetId(plan.rules))},
                          {"maps", QString::fromStdString(plan.maps.toText())},
                          {"seed", QString::number(plan.seed)},
                          {"gauntlet", plan.isGauntlet},
                          {"planned", plan.gameCount()},
                          {"standings", standings},
                          {"games", games}})
        .toJson();
}

QByteArray toCsv(const KeptTournament& tournament) {
    QStringList headings(standingFields.begin(), standingFields.end());
    QString rows;
    for (int place = 1; const QVariantList& row : standingsOf(tournament)) {
        headings << QString("v_%1").arg(place++);
        QStringList cells = QVariant(row).toStringList();
        cells.first() = csvText(cells.first());
        rows += cells.join(',') + "\r\n";
    }
    // Without the mark, Excel would read the file in the system's old encoding.
    return (QChar(QChar::ByteOrderMark) + headings.join(',') + "\r\n" + rows).toUtf8();
}

QByteArray toHtml(const KeptTournament& tournament) {
    const QString summary =
        Page::tr("Begun on %1; %2 of %3 games played. Elo counts this tournament alone, with a 95% "
                 "margin. The columns on the right hold the points taken from each rival.")
            .arg(tournament.startedAt.toString("yyyy-MM-dd HH:mm"),
                 QString::number(tournament.games.size()),
                 QString::number(tournament.plan.gameCount()));
    return QString(R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>%1</title>
<style>
:root { color-scheme: light dark; font-family: system-ui, sans-serif; margin: 2em }
table { border-collapse: collapse; margin: 2em 0; font-variant-numeric: tabular-nums }
th, td { padding: .4em .9em; text-align: left; border-bottom: 1px solid #8886 }
</style>
</head>
<body>
<h1>%1</h1>
<p>%2</p>
%3%4</body>
</html>
)")
        .arg(Page::tr("Tournament %1").arg(tournament.id).toHtmlEscaped(), summary.toHtmlEscaped(),
             htmlStandings(tournament), htmlGames(tournament))
        .toUtf8();
}

} // namespace quartet::duel
