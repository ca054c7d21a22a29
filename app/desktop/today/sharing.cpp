#include "app/desktop/today/sharing.h"

#include "common/core/daily_code.h"

#include <QRegularExpression>

namespace quartet {

QString Sharing::codeOf(const DailyGame& daily) const {
    const auto place = std::ranges::find(games_, daily.game, &std::unique_ptr<GameModule>::get);
    return QString::fromStdString(
        DailyCode{static_cast<int>(place - games_.begin()), daily.day}.text());
}

DailyGame Sharing::read(const QString& typed) const {
    // An input method gives full-width characters, and a chat program may give other dashes.
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression lastCode(
        R"(.*(?<![[:alnum:]-])([[:alnum:]]{3}-[[:alnum:]]{3})(?![[:alnum:]-]))");
    const QString text =
        typed.normalized(QString::NormalizationForm_KC).simplified().replace(dash, "-");
    const QRegularExpressionMatch inLine = lastCode.match(text);
    const DailyCode code =
        DailyCode::fromText((inLine.hasMatch() ? inLine.captured(1) : text).toStdString());
    const auto index = static_cast<std::size_t>(code.game);
    if (index >= games_.size() || dailyModeOf(games_[index]->rules()) == nullptr) {
        throw InvalidData(tr("That code is for no game that this Quartet has.").toStdString());
    }
    return {games_[index].get(), code.day};
}

std::optional<QString> Sharing::resultLine(const Category& category, const Result& result) const {
    const std::optional<Day> day = dayOf(category);
    for (const auto& game : games_) {
        if (day && result.isOver() && game->rules().id == category.game) {
            //: The game, the date, the result, and the code that opens the same game.
            return tr("Quartet %1 · %2 · %3 · Code %4")
                .arg(game->name(), QString::fromStdString(dayId(*day)),
                     resultText(*game, category, result), codeOf({game.get(), *day}));
        }
    }
    return std::nullopt;
}

QString Sharing::resultText(const GameModule& game, const Category& category,
                            const Result& result) {
    return (result.outcome == Outcome::Won ? tr("Won") : tr("Not won")) + " · " +
           figureText(game, category, result);
}

QString Sharing::figureText(const GameModule& game, const Category& category,
                            const Result& result) {
    const QString figure = game.scoreText(category, result);
    return result.assisted ? figure + " · " + game.terms().assisted : figure;
}

} // namespace quartet
