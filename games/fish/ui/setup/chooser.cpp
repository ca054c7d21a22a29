#include "games/fish/ui/setup/chooser.h"

#include "games/fish/rules/rules.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"

#include <QBoxLayout>

namespace quartet::fish {

Chooser::Chooser(const GameModule& game, const Setup& lastChoice, AppServices services)
    : game_(game), services_(std::move(services)), lastBoard_(lastChoice.category.board),
      reefs_(new TileGroup(tr("Reef"),
                           {{Names::of(ReefKind::Coral), tr("From sunrise to night"),
                             pictures::ofReef(ReefKind::Coral)},
                            {Names::of(ReefKind::Kelp), tr("Where your waves wake things"),
                             pictures::ofReef(ReefKind::Kelp)}},
                           static_cast<int>(reefOf(lastChoice.category)))),
      players_(new TileGroup(
          tr("Players"),
          {{tr("One"), {}, pictures::ofMode(calmMode)}, {tr("Two"), {}, pictures::ofCalmForTwo()}},
          lastChoice.participants.size() > 1 ? 1 : 0)) {
    reefs_->setPictures(TileGroup::Pictures::Beside);
    players_->setPictures(TileGroup::Pictures::Beside);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(reefs_);
    column->addWidget(players_);
    column->addStretch();
}

void Chooser::setMode(const std::string& mode) {
    reefs_->setHidden(mode == classicMode || mode == tideMode);
    players_->setHidden(mode != calmMode);
}

void Chooser::fillIn(Setup& setup) const {
    if (!reefs_->isHidden()) {
        setup.category = onReef(setup.category, static_cast<ReefKind>(reefs_->chosen()));
    }
    if (setup.category.mode == calmMode) {
        setup.participants.resize(players_->chosen() == 0 ? 1 : 2);
    } else if (setup.category.mode == tideMode) {
        setup.category.board = lastBoard_;
    }
}

bool Chooser::showNextPage(const Setup& choice) const {
    return game_.part<LevelProvider>()->showLevels(choice, services_);
}

} // namespace quartet::fish
