#include "common/ui/play/daily_provider.h"

#include <QLocale>

namespace quartet {

QString DailyProvider::dailyName(const Category& daily) {
    const std::optional<Day> day = dayOf(daily);
    //: The format of a date, in the letters of QDate::toString().
    const QString format = tr("d MMM yyyy");
    return day ? tr("Daily · %1").arg(QLocale().toString(toDate(*day), format)) : tr("Daily");
}

Day DailyProvider::wantedDay(const Category& wanted, const AppServices& services) {
    return dayOf(wanted).value_or(toDay(services.today()));
}

} // namespace quartet
