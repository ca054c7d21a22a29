#include "games/snake/ui/chooser.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/campaign/map_page.h"
#include "games/snake/ui/lawn_options.h"
#include "games/snake/ui/party/lobby_page.h"
#include "games/snake/ui/party/party_options.h"

#include <QBoxLayout>

namespace quartet::snake {

Chooser::Chooser(const GameModule& game, const Setup& lastChoice, AppServices services)
    : game_(game), lastChoice_(lastChoice), services_(std::move(services)),
      lawn_(new LawnOptions(boardOf(lastChoice.category))),
      party_(new PartyOptions(lastChoice.category)),
      campaignNote_(makeLabel(TextStyle::Body, Emphasis::Secondary,
                              tr("You choose the level on the map. A bump costs a heart, and you "
                                 "have five on Easy, three on Medium and one on Hard."))) {
    campaignNote_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : QWidgetList{lawn_, party_, campaignNote_}) {
        column->addWidget(part);
    }
    column->addStretch();
}

void Chooser::setMode(const std::string& mode) {
    lawn_->setHidden(mode == partyMode || mode == campaignMode);
    party_->setHidden(mode != partyMode);
    campaignNote_->setHidden(mode != campaignMode);
}

void Chooser::fillIn(Setup& setup) const {
    if (setup.category.mode == partyMode) {
        party_->fillIn(setup.category);
        setup.participants = lastChoice_.participants;
    } else if (setup.category.mode == campaignMode) {
        setup.category.board = lastChoice_.category.board;
        setup.source = lastChoice_.source;
    } else {
        lawn_->fillIn(setup.category);
    }
}

bool Chooser::showNextPage(const Setup& choice) const {
    std::unique_ptr<FullPage> page;
    if (choice.category.mode == partyMode) {
        page = std::make_unique<LobbyPage>(game_, game_.setupFor(choice, services_), services_);
    } else if (choice.category.mode == campaignMode) {
        page = std::make_unique<MapPage>(game_, choice, services_);
    } else {
        return false;
    }
    services_.launcher->showPage(game_, std::move(page));
    return true;
}

} // namespace quartet::snake
