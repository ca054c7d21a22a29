#include "app/cli/daily_command.h"

#include "common/core/daily_code.h"
#include "common/storage/dates.h"
#include "games/catalogue.h"
#include "games/daily_catalogue.h"

namespace quartet::cli {
namespace {

ExitStatus listGames(const Invocation& call) {
    const QString allowed =
        QString("a date from %1 to %2, written like those")
            .arg(QString::fromStdString(dayId(firstDay)), QString::fromStdString(dayId(lastDay)));
    const Day day =
        call.flags.parsed("date", allowed, dayFromId).value_or(toDay(QDate::currentDate()));
    const std::vector<Phrase> titles = dailyTitles(day);
    QList<QVariantList> rows;
    for (const GameRules& game : allRules()) {
        const DailyCode code{static_cast<int>(rows.size()), day};
        rows.append({QString::fromStdString(game.id), QString::fromStdString(dayId(day)),
                     QString(titles.at(static_cast<std::size_t>(code.game)).text),
                     QString::fromStdString(code.text())});
    }
    printRows({"game", "date", "title", "code"}, rows, call.format);
    return ExitStatus::Done;
}

} // namespace

Command dailyCommand() {
    return {.name = "daily",
            .synopsis = "[--date YYYY-MM-DD]",
            .options = {{"date", "List the games of that day instead of today's.", "YYYY-MM-DD"}},
            .run = listGames};
}

} // namespace quartet::cli
