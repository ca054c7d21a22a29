#include "games/fish/ui/commentary.h"

#include "games/fish/ui/names.h"

namespace quartet::fish {

Cue Commentary::cueFor(const Event& event, bool isFatal) {
    switch (event.kind) {
    case Event::Kind::Ate:
        return {event.fruit == FruitKind::Orange ? Sound::Eat : Sound::Bonus, event.load - 1};
    case Event::Kind::Fed:
        return {Sound::Bank, event.load - 1};
    case Event::Kind::Treated:
    case Event::Kind::Chose:
    case Event::Kind::Repelled:
        return {Sound::Bonus};
    case Event::Kind::Dashed:
        return {Sound::Dash};
    case Event::Kind::Stung:
        return {Sound::Hurt, 2};
    case Event::Kind::Hurt:
        return {isFatal ? Sound::Crash : Sound::Hurt};
    case Event::Kind::Threatened:
        return {Sound::Warning};
    case Event::Kind::Grew:
        return {Sound::Grow};
    case Event::Kind::Raised:
        return {Sound::Win};
    case Event::Kind::Starred:
        return {Sound::Goal, event.count};
    case Event::Kind::Opened:
        return {Sound::Step, event.count};
    case Event::Kind::Woke:
        return {Sound::Hint};
    case Event::Kind::Snipped:
        return {Sound::Blocked};
    case Event::Kind::Inked:
        return {Sound::Bump};
    case Event::Kind::Hatched:
        break;
    }
    return {Sound::Go};
}

QString Commentary::wordsFor(const Event& event, const Sight& sight) {
    switch (event.kind) {
    case Event::Kind::Stung:
        return tr("Stung!");
    case Event::Kind::Hurt:
        return tr("Hearts left: %L1").arg(sight.hearts.value_or(0));
    case Event::Kind::Threatened:
        return event.hazard ? tr("Look out: %1").arg(Names::of(*event.hazard)) : QString();
    case Event::Kind::Starred:
        return tr("Stars for this tide: %L1 of 3").arg(event.count);
    case Event::Kind::Chose:
        return event.gift ? tr("Gift taken: %1").arg(Names::of(*event.gift)) : QString();
    case Event::Kind::Woke:
        return tr("A clam lets its pearl go.");
    case Event::Kind::Snipped:
        return tr("A crab steals a fruit.");
    case Event::Kind::Inked:
        return tr("A squid squirts its ink.");
    default:
        return {};
    }
}

QString Commentary::wordsFor(const Offer& offer) {
    const QStringList places{tr("On the left, %1: %2."), tr("In the middle, %1: %2."),
                             tr("On the right, %1: %2.")};
    QStringList words;
    for (const Bubble& bubble : offer.bubbles) {
        words << places[words.size()].arg(Names::of(bubble.gift), Names::effectOf(bubble.gift));
    }
    return words.join(' ');
}

} // namespace quartet::fish
