#include "games/sokoban/ui/library/level_words.h"

#include "games/sokoban/levels/numbered_title.h"

namespace quartet::sokoban {

QString LevelWords::titleOf(const LevelSummary& level, int index) {
    const QString title = numberedTitle(level.title, index);
    return title == QString::number(index + 1) ? tr("Level %1").arg(title) : title;
}

QString LevelWords::nameOf(const Catalogue& catalogue, int volume) {
    const QList<Catalogue::Volume>& volumes = catalogue.volumes();
    const Library::Shelf& shelf = volumes[volume].shelf;
    const auto isNamesake = [&](int other) {
        return other >= 0 && other < volumes.size() &&
               volumes[other].shelf.title.compare(shelf.title, Qt::CaseInsensitive) == 0;
    };
    // They are in the order of their titles.
    const bool needsFile =
        !shelf.origin.isEmpty() && (isNamesake(volume - 1) || isNamesake(volume + 1));
    return (needsFile ? shelf.title + " (" + shelf.origin.section(u'/', -1) + ')' : shelf.title)
        .simplified();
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
        names << pattern.arg(nameOf(catalogue, spot.volume), QString::number(spot.index + 1));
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
