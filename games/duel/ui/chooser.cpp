#include "games/duel/ui/chooser.h"

#include "common/ui/network/host_page.h"
#include "common/ui/network/join_page.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/art/help_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/gallery.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/ladder_chooser.h"
#include "games/duel/ui/seat_chooser.h"

#include <QBoxLayout>

namespace quartet::duel {
namespace {

TileGroup* makeGallery(const std::string& lastMap) {
    QList<Choice> choices{{Chooser::tr("Random"), {}, helpArt::paintRandomMap}};
    for (const GalleryMap& entry : galleryMaps()) {
        choices.append({MatchWording::mapName(entry),
                        {},
                        [&entry](QPainter& painter, QSize size, const Theme& theme) {
                            helpArt::paintMap(painter, size, entry.map(), theme);
                        }});
    }
    const GalleryMap* last = findGalleryMap(lastMap);
    return new TileGroup(Chooser::tr("Map"), choices,
                         last != nullptr ? static_cast<int>(last - galleryMaps().data()) + 1 : 0);
}

} // namespace

Chooser::Chooser(const GameModule& game, const Setup& offer, AppServices services)
    : game_(game), services_(std::move(services)), category_(offer.category),
      ladder_(new LadderChooser(services_.store)), match_(new QWidget),
      seats_(new SeatChooser(offer, services_)), maps_(makeGallery(offer.source)) {
    auto* parts = new QVBoxLayout(match_);
    parts->setContentsMargins({});
    parts->addWidget(maps_);
    parts->addWidget(seats_);
    parts->addLayout(makeNetworkRow());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(ladder_);
    column->addWidget(match_);
    column->addStretch();
}

QLayout* Chooser::makeNetworkRow() {
    auto* row = new QHBoxLayout;
    row->addWidget(
        makeLabel(TextStyle::Strong, Emphasis::Secondary, tr("With a friend on another computer")),
        1);
    const auto add = [&](const QString& text, auto open) {
        QPushButton* button = makeButton(Emphasis::Secondary, text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, open] {
            window()->close();
            open();
        });
        row->addWidget(button);
    };
    add(tr("Host…"), [this] { host(); });
    add(tr("Join…"), [this] {
        services_.launcher->showPage(game_, std::make_unique<JoinPage>(game_, services_));
    });
    return row;
}

void Chooser::host() {
    Setup choice{{rules().id, category_.mode, category_.difficulty}};
    fillIn(choice);
    services_.launcher->showPage(
        game_, std::make_unique<HostPage>(game_, game_.setupFor(choice, services_), services_));
}

void Chooser::setMode(const std::string& mode) {
    category_.mode = mode;
    ladder_->setHidden(mode != ladderMode);
    match_->setHidden(mode == ladderMode);
}

void Chooser::fillIn(Setup& setup) const {
    if (setup.category.mode == ladderMode) {
        setup.category.options[opponentOption] =
            ladder()[static_cast<std::size_t>(ladder_->rung())].id;
        return;
    }
    seats_->fillIn(setup);
    if (maps_->chosen() > 0) {
        setup.source = galleryMaps()[static_cast<std::size_t>(maps_->chosen() - 1)].id;
    }
}

QString Chooser::problem() const {
    return category_.mode == ladderMode ? ladder_->problem() : seats_->problem();
}

} // namespace quartet::duel
