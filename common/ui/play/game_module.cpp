#include "common/ui/play/game_module.h"

#include "common/storage/store.h"

namespace quartet {

QString GameModule::categoryName(const Category& category) const {
    QStringList parts{hasDifficulty(category.mode) ? difficultyName(category.difficulty)
                                                   : QString(),
                      boardName(category)};
    // A mode is worth naming unless it is the only one and the board already says more.
    if (rules_.modes.size() > 1 || parts.last().isEmpty()) {
        parts.prepend(describeMode(category.mode).title);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString GameModule::difficultyName(Difficulty difficulty) const {
    return byDifficulty<QString>(difficulty, {tr("Easy"), tr("Medium"), tr("Hard")});
}

QString GameModule::progress(const AppServices& services) const {
    const QList<Score> bests = services.store.bestScores(rules_);
    int best = 0;
    for (const Score& score : bests) {
        best = std::max(best, score.standing.score);
    }
    return bests.isEmpty() ? tr("No score yet") : tr("Best score: %L1").arg(best);
}

Category GameModule::defaultCategory() const {
    // Easy levels teach a puzzle, and an easy rival a match, so they come first.
    return {rules_.id, rules_.modes.front(),
            rules_.genre == Genre::Arcade ? Difficulty::Medium : Difficulty::Easy};
}

Setup GameModule::setupFor(const Setup& wanted, const AppServices& /*lobby*/) const {
    const Category& category = wanted.category;
    return {{rules_.id, rules_.hasMode(category.mode) ? category.mode : rules_.modes.front(),
             category.difficulty},
            rules_.version};
}

std::unique_ptr<SetupChooser> GameModule::makeChooser(const Setup& /*lastChoice*/,
                                                      const AppServices& /*lobby*/) const {
    return nullptr;
}

QString GameModule::timeText(std::chrono::seconds time) {
    return QString("%1:%2").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0'));
}

} // namespace quartet
