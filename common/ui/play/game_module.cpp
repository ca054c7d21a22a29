#include "common/ui/play/game_module.h"

#include "common/storage/results.h"

namespace quartet {

QString GameModule::categoryName(const Category& category) const {
    const Mode* mode = rules_.findMode(category.mode);
    const QString title = describeMode(category.mode).title;
    return mode != nullptr && mode->hasDifficulty
               ? title + " · " + difficultyName(category.difficulty)
               : title;
}

QString GameModule::effortText(const Category& /*category*/, int effort) const {
    return QLocale().toString(effort);
}

QString GameModule::progress(const AppServices& services) const {
    return bestScoreText(Results(services.store).ownBests(rules_));
}

QString GameModule::bestScoreText(const QList<Score>& bests) const {
    std::optional<int> best;
    for (const Score& score : bests) {
        const Mode* mode = rules_.findMode(score.category.mode);
        if (mode != nullptr && mode->ranking == Ranking::MostPoints) {
            best = std::max(best.value_or(0), score.result.score);
        }
    }
    return best ? tr("Best score: %L1").arg(*best) : tr("No score yet");
}

Setup GameModule::setupFor(const Setup& wanted, const AppServices& /*services*/) const {
    Category category = rules_.categoryNamed(rules_.fullModeName(wanted.category))
                            .value_or(rules_.defaultCategory());
    category.difficulty = wanted.category.difficulty;
    return {category, rules_.version};
}

std::unique_ptr<SetupChooser> GameModule::makeChooser(const Setup& /*lastChoice*/,
                                                      const AppServices& /*services*/) const {
    return nullptr;
}

QString GameModule::difficultyName(Difficulty difficulty) const {
    return byDifficulty(difficulty, terms().difficultyNames);
}

QString GameModule::nameOf(const Participant& participant) const {
    const auto* bots = part<BotProvider>();
    return participant.isBot() && bots != nullptr ? bots->botName(participant)
                                                  : personName(participant);
}

QString GameModule::scoreText(const Category& category, const Result& result) const {
    const Mode* mode = rules_.findMode(category.mode);
    const bool isTimed = mode != nullptr && mode->ranking == Ranking::FastestWin &&
                         (result.outcome == Outcome::Won || !result.isOver());
    return isTimed ? tr("%1: %2").arg(terms().effort, effortText(category, result.effort))
                   : tr("%1: %2").arg(terms().score, QLocale().toString(result.score));
}

QString GameModule::personName(const Participant& person) {
    return person.kind == Participant::Kind::Guest ? tr("Guest")
                                                   : QString::fromStdString(person.name);
}

QString GameModule::timeText(std::chrono::seconds time) {
    return QString("%1:%2").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0'));
}

} // namespace quartet
