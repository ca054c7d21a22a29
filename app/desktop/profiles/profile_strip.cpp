#include "app/desktop/profiles/profile_strip.h"

#include "app/desktop/profiles/avatar_button.h"
#include "common/storage/profiles.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>

namespace quartet {
namespace {

constexpr int mostFaces = 5;

} // namespace

ProfileStrip::ProfileStrip(const AppServices& services, ProfileActions& actions)
    : services_(services), actions_(actions), faces_(new QHBoxLayout) {
    QPushButton* add = makeButton(Emphasis::Secondary);
    add->setFlat(true);
    keepTranslated(add, [add] { add->setText("+  " + tr("Add a player")); });
    connect(add, &QPushButton::clicked, &actions, &ProfileActions::askForNew);
    faces_->setSpacing(0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(faces_);
    row->addWidget(add);
}

void ProfileStrip::refresh() {
    for (AvatarButton* former : findChildren<AvatarButton*>()) {
        former->hide();
        former->deleteLater(); // It may be the one that has been clicked.
    }
    QList<Participant> players = Profiles(services_.store).all();
    if (players.indexOf(services_.signedIn) >= mostFaces) {
        players[mostFaces - 1] = services_.signedIn;
    }
    const Portraits portraits(services_.store);
    for (const Participant& player : players.mid(0, mostFaces)) {
        auto* face = new AvatarButton(GameModule::personName(player),
                                      [portraits, player](QPainter& painter, const QRectF& rect) {
                                          portraits.paint(painter, player, rect);
                                      });
        // Or the arrows would sign in everybody whom they pass.
        face->setAutoExclusive(false);
        face->setChecked(player == services_.signedIn);
        connect(face, &AvatarButton::clicked, this, [this, player] { actions_.signIn(player); });
        faces_->addWidget(face);
        face->show();
    }
}

} // namespace quartet
