#pragma once

#include "games/duel/arena/tournament.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace quartet::duel {

class MapChoiceBox;
class SeedBox;

/// The options that tournaments and comparisons share with their commands. Most are folded away.
class ContestOptions : public QWidget {
    Q_OBJECT

public:
    /// `first` is the tab's own field, which leads the row.
    explicit ContestOptions(QLayout* first);

    /// Throws InvalidData, in the user's language, for options that do not suit these entrants.
    Tournament planFor(const QList<Entrant>& entrants, int gamesPerPair) const;
    /// How many games to play at once, unless that has been left as it was.
    std::optional<int> changedJobs() const;

    /// Locked options can still be folded and unfolded.
    void setLocked(bool isLocked);

private:
    QWidget* makeFold();
    void showFoldState();
    Entrant limited(const Entrant& entrant) const;

    MapChoiceBox* maps_;
    SeedBox* seed_;
    QPushButton* more_;
    QComboBox* rules_;
    QComboBox* limits_;
    QSpinBox* moveLimit_;
    QSpinBox* memory_;
    QSpinBox* jobs_;
    QWidget* fold_;
};

} // namespace quartet::duel
