#include "app/desktop/profiles/profile_dialog.h"

#include "common/storage/profiles.h"
#include "common/ui/play/game_module.h"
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
    name_->setMaxLength(Participant::longestName);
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
    Profiles profiles(store_);
    const Participant wanted{profile_.kind, name.toStdString(), profile_.id};
    const auto isRival = [&](const Participant& other) {
        return other.id != wanted.id && other.name == wanted.name;
    };
    if (name == "Guest" || name == GameModule::personName({}) ||
        std::ranges::any_of(profiles.all(), isRival)) {
        return tr("The name “%1” is taken.").arg(name);
    }
    const std::optional<Participant> saved = profiles.save(wanted);
    if (!saved) {
        return tr("The profile could not be saved.");
    }
    profile_ = *saved;
    if (keepsGuestGames_->isChecked()) {
        profiles.adoptGuestGames(profile_.id);
    }
    return {};
}

void ProfileDialog::accept() {
    acceptUnless(save());
}

} // namespace quartet
