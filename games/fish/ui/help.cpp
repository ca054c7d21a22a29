#include "games/fish/ui/help.h"

#include "common/ui/input/key_map.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"

namespace quartet::fish {

QList<HelpSection> Help::sections(const KeyMap& keys) {
    const auto advice = [](HazardKind kind) {
        return tr("%1: %2").arg(Names::of(kind), Names::adviceOn(kind));
    };
    return {
        {tr("Feed your baby"),
         tr("Catch fruit, and bring it to the baby before its ring runs out. If you are too late, "
            "you lose a heart; in Classic the game ends. After eight tides the baby is grown up. "
            "Calm has no hunger and no danger: there the baby grows by being fed."),
         pictures::ofFeeding(), keys.steeringHint(tr("or the mouse"))},
        {tr("Carry more, score more"),
         tr("You can carry twelve fruits. Each is worth 10 points more than the last, but slows "
            "you down. Blue stars make them worth up to four times as much. In Classic each is "
            "worth "
            "10, and a blue star doubles that."),
         pictures::ofFullLoad()},
        {tr("Dash past danger"),
         QStringList{advice(HazardKind::Jellyfish), advice(HazardKind::Current),
                     advice(HazardKind::Puffer)}
             .join('\n'),
         pictures::ofTide({ReefKind::Coral, 1}),
         {keys.hint(SteeringKey{}.id(), tr("or click to dash"))}},
        {tr("Later in the day"), advice(HazardKind::Hunter) + '\n' + advice(HazardKind::Angler),
         pictures::ofTide({ReefKind::Coral, 6})},
        {tr("Treats"),
         tr("Now and then a treat floats up. The magnet pulls fruit to you, the hourglass slows "
            "down hunger and danger, and the heart gives you a heart back."),
         pictures::ofTreats()},
        {tr("Gifts"),
         tr("Between two tides, three gifts float in bubbles. Swim into one and stay there. It "
            "lasts for the rest of the journey, and most can be taken twice."),
         pictures::ofGifts()},
        {tr("Three stars"),
         tr("Each tide gives a star for getting through it, one for losing no heart, and one for "
            "its goal of points. A tide that you have reached can be played by itself. A lost "
            "journey can be retried from the start of its tide, but then sets no record."),
         pictures::ofStars()},
        {tr("Waves in the Kelp Deep"),
         tr("On the second reef, each bite or dash sends out a small wave, and each meal a great "
            "one. Waves open buds, wake clams with pearls in them, and light the dark. Open many "
            "buds in a row, and one is a blue star."),
         pictures::ofTide({ReefKind::Kelp, 0})},
        {tr("Creatures of the Kelp Deep"),
         QStringList{advice(HazardKind::MoonJelly), advice(HazardKind::Crab),
                     advice(HazardKind::Moray), advice(HazardKind::Squid)}
             .join('\n'),
         pictures::ofTide({ReefKind::Kelp, 4})},
        {tr("Together"),
         tr("The player on the left is the striped father. The player on the right is the mother, "
            "and may use the mouse instead. You share the baby, the hearts and the score."),
         pictures::ofMode(togetherMode),
         {keys.steeringHint(KeySet::First, tr("Father")),
          keys.steeringHint(KeySet::Second, tr("Mother"))}}};
}

} // namespace quartet::fish
