#include "common/ui/game_module.h"

namespace quartet {

QString GameModule::categoryName(const Category& category) const {
    QStringList parts{difficultyName(category.difficulty), boardName(category)};
    // A mode is worth naming unless it is the only one and the board already says more.
    if (rules_.modes.size() > 1 || parts.last().isEmpty()) {
        parts.prepend(describeMode(category.mode).title);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString GameModule::difficultyName(Difficulty difficulty) {
    return byDifficulty<QString>(difficulty, {tr("Easy"), tr("Medium"), tr("Hard")});
}

QString GameModule::progress(const QList<Score>& bests) const {
    int best = 0;
    for (const Score& score : bests) {
        best = std::max(best, score.standing.score);
    }
    return bests.isEmpty() ? tr("No score yet") : tr("Best score: %L1").arg(best);
}

Category GameModule::defaultCategory() const {
    // A puzzle's easy levels teach it, so they come first.
    return {rules_.id, rules_.modes.front(),
            rules_.genre == Genre::Puzzle ? Difficulty::Easy : Difficulty::Medium};
}

Setup GameModule::setupFor(const Category& wanted, const QList<Score>& /*bests*/) const {
    return {{wanted.game, wanted.mode, wanted.difficulty}, rules_.version};
}

std::unique_ptr<BoardChooser> GameModule::makeBoardChooser(const Category& /*lastChoice*/,
                                                           const QList<Score>& /*bests*/) const {
    return nullptr;
}

QString GameModule::timeText(std::chrono::seconds time) {
    return QString("%1:%2").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0'));
}

} // namespace quartet
