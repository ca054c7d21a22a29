#pragma once

#include "games/duel/rules/map_choice.h"

#include <QComboBox>

namespace quartet::duel {

/// Offers the usual maps, Botzone's shapes, and a map from a file, which it asks for and reads.
class MapChoiceBox : public QComboBox {
    Q_OBJECT

public:
    MapChoiceBox();

    const MapChoice& choice() const { return choice_; }
    void setChoice(const MapChoice& choice);

signals:
    /// By the player.
    void choiceChanged();

private:
    void take(int index);
    void askForFile();

    MapChoice choice_;
};

} // namespace quartet::duel
