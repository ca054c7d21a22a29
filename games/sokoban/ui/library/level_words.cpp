#include "games/sokoban/ui/library/level_words.h"

namespace quartet::sokoban {

QString LevelWords::titleOf(const LevelSummary& level, int index) {
    const QString number = QString::number(index + 1);
    if (level.title.startsWith(number + u' ')) {
        return level.title;
    }
    return level.title.isEmpty() || level.title == number ? tr("Level %1").arg(number)
                                                          : number + ". " + level.title;
}

QString LevelWords::otherPlaces(const LevelSummary& level, const Catalogue& catalogue,
                                const std::optional<Place>& own) {
    constexpr qsizetype mostNamed = 8;
    QList<Catalogue::Spot> spots = catalogue.spotsOf(level.keys.shape());
    spots.removeIf([&](Catalogue::Spot spot) { return catalogue.placeOf(spot) == own; });
    QStringList names;
    for (const Catalogue::Spot spot : spots.mid(0, mostNamed)) {
        const QString pattern = catalogue.at(spot).keys.sums == level.keys.sums
                                    ? tr("%1, level %2")
                                    : tr("%1, level %2 (turned or mirrored)");
        names << pattern.arg(catalogue.volumes()[spot.volume].shelf.title.simplified(),
                             QString::number(spot.index + 1));
    }
    if (spots.size() > mostNamed) {
        names << tr("%L1 more").arg(spots.size() - mostNamed);
    }
    return names.isEmpty() ? QString() : tr("Also in: %1").arg(names.join(" · "));
}

QString LevelWords::describe(const LevelSummary& level, const QString& problem,
                             const Catalogue& catalogue, const std::optional<Place>& own) {
    QStringList facts{level.title, level.author};
    if (!level.rows.isEmpty()) { // A board that is too large is not kept, nor measured.
        facts << QString("%1 × %2").arg(level.size.width).arg(level.size.height)
              << tr("Crates: %L1").arg(level.boxes);
    }
    facts.removeAll(QString());
    QStringList lines{facts.join(" · "), problem, otherPlaces(level, catalogue, own), level.notes};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace quartet::sokoban
