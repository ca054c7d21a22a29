#include "app/desktop/profiles/profile_actions.h"

#include "app/desktop/profiles/profile_dialog.h"
#include "common/storage/profiles.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"

namespace quartet {

ProfileActions::ProfileActions(AppServices& services, QWidget& window)
    : services_(services), window_(window) {
    if (const qint64 last = services.preferences.profile(); last != 0) {
        take(Profiles(services.store).find(last).value_or(Participant{}));
    }
}

void ProfileActions::take(const Participant& player) {
    services_.signedIn = player;
    services_.store.setProfile(player.id);
    services_.preferences.setProfile(player.id);
}

void ProfileActions::signIn(const Participant& player) {
    take(player);
    emit changed();
}

void ProfileActions::catchUp() {
    const Participant known = services_.signedIn;
    // While the file cannot be read, everybody would seem to have gone.
    if (known.id == 0 || services_.store.problem()) {
        return;
    }
    const QList<Participant> all = Profiles(services_.store).all();
    auto found = std::ranges::find(all, known.id, &Participant::id);
    if (found == all.end()) {
        found = std::ranges::find(all, known.name, &Participant::name); // It may have been reset.
    }
    if (const Participant now = found != all.end() ? *found : Participant{}; now != known) {
        signIn(now);
    }
}

void ProfileActions::askForNew() {
    askForName({Participant::Kind::Profile});
}

void ProfileActions::askToEdit() {
    askForName(services_.signedIn);
}

void ProfileActions::askForName(const Participant& profile) {
    auto* dialog = new ProfileDialog(services_, profile, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { signIn(dialog->profile()); });
    openWithOverlay(dialog);
}

QString ProfileActions::whatWouldGo() const {
    const Profiles::Belongings belongings =
        Profiles(services_.store).belongingsOf(services_.signedIn.id);
    QStringList lines{tr("This will go for good:")};
    if (belongings.results > 0) {
        lines << "•  " + tr("%Ln finished game(s), with the scores, solved levels and replays",
                            nullptr, belongings.results);
    }
    if (belongings.saves > 0) {
        lines << "•  " + tr("%Ln saved game(s)", nullptr, belongings.saves);
    }
    lines << "•  " + tr("the rating, the Sokoban solutions and favourites, and the last set-ups");
    if (belongings.sharedResults > 0) {
        lines << tr("%Ln match(es) against other players here will stay in their lists.", nullptr,
                    belongings.sharedResults);
    }
    return lines.join('\n');
}

void ProfileActions::askToReset() {
    const Participant profile = services_.signedIn;
    confirm(&window_, tr("Start %1 afresh?").arg(GameModule::personName(profile)),
            whatWouldGo() + '\n' + tr("The name and the picture stay."), tr("Reset"),
            [this, profile] {
                if (const auto newcomer = Profiles(services_.store).reset(profile)) {
                    services_.preferences.passOnChoices(profile.id, std::nullopt);
                    signIn(*newcomer);
                }
            });
}

void ProfileActions::askToDelete() {
    const Participant profile = services_.signedIn;
    confirm(&window_, tr("Delete %1?").arg(GameModule::personName(profile)), whatWouldGo(),
            tr("Delete"), [this, profile] {
                if (Profiles(services_.store).remove(profile.id)) {
                    services_.preferences.passOnChoices(profile.id, std::nullopt);
                    signIn({});
                }
            });
}

} // namespace quartet
