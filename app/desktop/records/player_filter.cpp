#include "app/desktop/records/player_filter.h"

#include "common/ui/play/game_module.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {

PlayerFilter::PlayerFilter(const AppServices& services) : services_(services) {
    styleComboBox(*this);
}

/// Only a game that has bots knows what to call them.
QString PlayerFilter::nameOf(const Participant& player) const {
    for (const auto& game : services_.games) {
        if (game->rules().botRatings.contains(player.name)) {
            return game->nameOf(player);
        }
    }
    return GameModule::personName(player);
}

void PlayerFilter::offer(QList<Participant> players) {
    const std::optional<Participant> before = chosen();
    players_ = std::move(players);
    nameComboBox(this, tr("Player"));
    clear();
    addItem(tr("All players"));
    const Portraits portraits(services_.store);
    for (const Participant& player : std::as_const(players_)) {
        addItem(portraits.iconOf(player), nameOf(player));
        if (before && before->isSameAs(player)) {
            setCurrentIndex(count() - 1);
        }
    }
}

std::optional<Participant> PlayerFilter::chosen() const {
    return currentIndex() > 0 ? std::optional(players_.at(currentIndex() - 1)) : std::nullopt;
}

} // namespace quartet
