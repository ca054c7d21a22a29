#include "games/fish/ui/names.h"

namespace quartet::fish {

QString Names::of(ReefKind reef) {
    return reef == ReefKind::Coral ? tr("Coral Reef") : tr("Kelp Deep");
}

QString Names::ofTide(ReefKind reef, int tide) {
    const QStringList names =
        reef == ReefKind::Coral
            ? QStringList{tr("Sunrise"), tr("Morning"), tr("Noon"),     tr("Afternoon"),
                          tr("Sunset"),  tr("Dusk"),    tr("Moonrise"), tr("Glowing night")}
            : QStringList{tr("The canopy"),  tr("The arch"),  tr("The temple"), tr("The anchor"),
                          tr("Whale bones"), tr("The wreck"), tr("The dark"),   tr("The grotto")};
    return names[tide % tidesToRaise];
}

QString Names::of(Gift gift) {
    const QStringList names{tr("Swift fins"),  tr("Big belly"),    tr("Quick dash"),
                            tr("Wide mouth"),  tr("Patient baby"), tr("Extra heart"),
                            tr("Lucky stars"), tr("Strong waves"), tr("Thick skin")};
    return names[static_cast<int>(gift)];
}

QString Names::of(HazardKind kind) {
    const QStringList names{tr("Jellyfish"), tr("Currents"),   tr("Pufferfish"),
                            tr("The shark"), tr("Anglerfish"), tr("Moon jellies"),
                            tr("Crabs"),     tr("The moray"),  tr("Squid")};
    return names[static_cast<int>(kind)];
}

QString Names::effectOf(Gift gift) {
    const QStringList effects{tr("Swim faster"),
                              tr("Carry three more fruits"),
                              tr("Dash again sooner"),
                              tr("Catch fruit from further away"),
                              tr("Slower hunger, but fewer points"),
                              tr("One more heart, but faster hunger"),
                              tr("More fruits are blue stars"),
                              tr("Your waves reach further"),
                              tr("Never drop fruit, but swim slower")};
    return effects[static_cast<int>(gift)];
}

QString Names::adviceOn(HazardKind kind) {
    const QStringList advice{
        tr("A sting makes you drop your fruit. Swim around, or dash through."),
        tr("They carry fruit and fish away. Keep an eye on your baby."),
        tr("Touch one and you lose a heart. Keep away, or dash through."),
        tr("It is after your baby. Dash at it, or hide deep in the anemones."),
        tr("That light is not a fruit! One bite, and you lose a heart."),
        tr("A sting makes you drop your fruit. Your waves push them away."),
        tr("They steal fruit, and pinch. Knock them off the kelp with a wave."),
        tr("A wave wakes it, and its bite costs a heart. Get off the dotted line!"),
        tr("Their ink hides fruit and slows you down. A wave clears it.")};
    return advice[static_cast<int>(kind)];
}

} // namespace quartet::fish
