#include "app/desktop/profiles/profile_dialog.h"

#include "common/ui/play/app_services.h"
#include "common/ui/theme/theme.h"

#include <QCheckBox>
#include <QLineEdit>

namespace quartet {

ProfileDialog::ProfileDialog(Store& store, const Participant& profile, bool offersGuestGames,
                             QWidget* parent)
    : FormDialog(profile.id == 0 ? tr("New profile") : tr("Rename profile"), parent), store_(store),
      profile_(profile), name_(new QLineEdit(QString::fromStdString(profile.name))),
      keepsGuestGames_(new QCheckBox(tr("Take over the guest’s scores and saved games"))) {
    if (profile.id == 0) {
        addText(tr("A profile has its own rating, scores and saved games. It stays on this "
                   "computer and needs no password."));
    }
    name_->setFont(fontFor(TextStyle::Strong));
    name_->setMaxLength(Player::longestName);
    name_->setPlaceholderText(tr("Name"));
    name_->setAccessibleName(name_->placeholderText());
    name_->selectAll();
    keepsGuestGames_->setFont(fontFor(TextStyle::Body));
    keepsGuestGames_->setChecked(offersGuestGames);
    column().addWidget(name_);
    column().addWidget(keepsGuestGames_);
    keepsGuestGames_->setHidden(!offersGuestGames);
    addObjectionLine();
    addButtons(profile.id == 0 ? tr("Create") : tr("Rename"));
    name_->setFocus();
}

QString ProfileDialog::save() {
    const QString name = name_->text().simplified().normalized(QString::NormalizationForm_C);
    if (name.isEmpty()) {
        return tr("Please enter a name.");
    }
    Player player{profile_};
    player.participant.name = name.toStdString();
    const auto isRival = [&](const Player& other) {
        return other.participant.isPerson() && other.participant.id != profile_.id &&
               other.name() == name;
    };
    if (name == "Guest" || name == AppServices::nameOf({}) ||
        std::ranges::any_of(store_.players(), isRival)) {
        return tr("The name “%1” is taken.").arg(name);
    }
    const std::optional<qint64> id = store_.savePlayer(player);
    if (!id) {
        return tr("The profile could not be saved.");
    }
    profile_ = {profile_.kind, player.participant.name, *id};
    if (keepsGuestGames_->isChecked()) {
        store_.adoptGuestGames(*id);
    }
    return {};
}

void ProfileDialog::accept() {
    acceptUnless(save());
}

} // namespace quartet
