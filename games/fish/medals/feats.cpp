#include "games/fish/medals/feats.h"

#include "games/fish/rules/rules.h"

namespace quartet::fish {
namespace {

void find(Rerun& rerun) {
    if (rerun.mode().id == classicMode) {
        return;
    }
    bool wasHurt = false;
    while (rerun.step()) {
        const Sight sight = rerun.game<Sea>().sight();
        for (const Parent& parent : sight.parents) {
            rerun.note(feat::multiplier, parent.multiplier);
        }
        for (const Event& event : sight.events) {
            if (event.kind == Event::Kind::Fed) {
                rerun.note(feat::load, event.load);
            } else if (event.kind == Event::Kind::Repelled) {
                rerun.note(feat::repelled);
            } else if (event.kind == Event::Kind::Hurt) {
                wasHurt = true;
            } else if (event.kind == Event::Kind::Raised && sight.hearts) {
                rerun.note(feat::raised);
                rerun.note(feat::unhurt, wasHurt ? 0 : 1);
            }
        }
    }
}

} // namespace

FeatFinder featFinder() {
    return {rules(), find};
}

} // namespace quartet::fish
