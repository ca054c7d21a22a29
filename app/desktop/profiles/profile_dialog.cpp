#include "app/desktop/profiles/profile_dialog.h"

#include "app/desktop/profiles/avatar_button.h"
#include "common/storage/profiles.h"
#include "common/ui/graphics/avatars.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/theme/theme.h"

#include <QCheckBox>
#include <QLineEdit>

namespace quartet {
namespace {

bool hasGuestPlayed(Store& store) {
    const Profiles::Belongings belongings = Profiles(store).belongingsOf(0);
    return belongings.results + belongings.sharedResults + belongings.saves > 0;
}

} // namespace

ProfileDialog::ProfileDialog(const AppServices& services, const Participant& profile,
                             QWidget* parent)
    : FormDialog(profile.id == 0 ? tr("New player") : tr("Name and picture"), parent),
      services_(services), profile_(profile),
      name_(new QLineEdit(QString::fromStdString(profile.name))),
      keepsGuestGames_(new QCheckBox(tr("Take over the guest’s scores and saved games"))) {
    const bool offersGuestGames = profile.id == 0 && services.signedIn.id == 0;
    if (profile.id == 0) {
        addText(tr("Each player has their own scores and saved games. They stay on this computer, "
                   "and need no password."));
    }
    name_->setFont(fontFor(TextStyle::Strong));
    name_->setMaxLength(Participant::longestName);
    name_->setPlaceholderText(tr("Name"));
    name_->setAccessibleName(name_->placeholderText());
    name_->selectAll();
    keepsGuestGames_->setFont(fontFor(TextStyle::Body));
    keepsGuestGames_->setChecked(offersGuestGames);
    column().addWidget(name_);
    addObjectionLine();
    connect(name_, &QLineEdit::textEdited, this, &ProfileDialog::withdrawObjection);
    column().addWidget(makeAvatars());
    column().addWidget(keepsGuestGames_);
    keepsGuestGames_->setHidden(!offersGuestGames || !hasGuestPlayed(services.store));
    addButtons(profile.id == 0 ? tr("Create") : tr("Save"));
    name_->setFocus();
}

/// A new player is offered one that nobody has yet.
QWidget* ProfileDialog::makeAvatars() {
    constexpr int columns = avatars::count / 2;
    const QHash<qint64, int> taken = Profiles(services_.store).avatars();
    int offered = 0;
    while (offered < avatars::count && taken.key(offered) != 0) {
        ++offered;
    }
    auto* group = new QWidget;
    group->setAccessibleName(tr("Picture"));
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    for (int avatar = 0; avatar < avatars::count; ++avatar) {
        auto* button = new AvatarButton(avatars::nameOf(avatar),
                                        [avatar](QPainter& painter, const QRectF& rect) {
                                            avatars::paint(painter, avatar, rect);
                                        });
        avatars_.addButton(button, avatar);
        grid->addWidget(button, avatar / columns, avatar % columns);
    }
    avatars_.button(taken.value(profile_.id, offered) % avatars::count)->setChecked(true);
    return group;
}

QString ProfileDialog::save() {
    const QString name = name_->text().simplified().normalized(QString::NormalizationForm_C);
    if (name.isEmpty()) {
        return tr("Please enter a name.");
    }
    Profiles profiles(services_.store);
    const Participant wanted{profile_.kind, name.toStdString(), profile_.id};
    const auto isSame = [&name](const QString& other) {
        return name.compare(other, Qt::CaseInsensitive) == 0;
    };
    const auto isRival = [&](const Participant& other) {
        return other.id != wanted.id && isSame(GameModule::personName(other));
    };
    if (wanted.name != profile_.name && (isSame("Guest") || isSame(GameModule::personName({})) ||
                                         std::ranges::any_of(profiles.all(), isRival))) {
        return tr("The name “%1” is taken.").arg(name);
    }
    const std::optional<Participant> saved = profiles.save(wanted, avatars_.checkedId());
    if (!saved) {
        return tr("The profile could not be saved.");
    }
    profile_ = *saved;
    if (keepsGuestGames_->isChecked()) {
        profiles.adoptGuestGames(profile_.id);
        services_.preferences.passOnChoices(0, profile_.id);
    }
    return {};
}

void ProfileDialog::accept() {
    acceptUnless(save());
}

} // namespace quartet
