#include "app/desktop/profiles/profile_menu.h"

#include "app/desktop/profiles/profile_dialog.h"
#include "common/storage/profiles.h"
#include "common/ui/play/preferences.h"
#include "common/ui/theme/control_art.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QMenu>
#include <QStylePainter>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int widestName = 16 * step;

} // namespace

ProfileMenu::ProfileMenu(AppServices& services) : services_(services) {
    setFlat(true);
    setFont(fontFor(TextStyle::Strong));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    attachMenu(this, [this](QMenu& menu) { fill(menu); });
    if (const auto last = Profiles(services.store).find(services.preferences.profile())) {
        signIn(*last);
    }
    keepTranslated(this, [this] {
        setText(withoutMnemonics(GameModule::personName(services_.signedIn)));
        setAccessibleDescription(tr("Profile"));
    });
}

void ProfileMenu::fill(QMenu& menu) {
    for (const Participant& profile : Profiles(services_.store).all()) {
        QAction* entry = menu.addAction(withoutMnemonics(GameModule::personName(profile)), this,
                                        [this, profile] { signIn(profile); });
        entry->setCheckable(true);
        entry->setChecked(profile.id == services_.signedIn.id);
    }
    menu.addSeparator();
    menu.addAction(tr("&New profile…"), this, [this] { askForName({Participant::Kind::Profile}); });
    if (services_.signedIn.id != 0) {
        menu.addAction(tr("&Rename…"), this, [this] { askForName(services_.signedIn); });
        menu.addAction(tr("&Sign out"), this, [this] { signIn({}); });
    }
}

void ProfileMenu::signIn(const Participant& player) {
    services_.signedIn = player;
    services_.store.setProfile(player.id);
    services_.preferences.setProfile(player.id);
    setText(withoutMnemonics(GameModule::personName(player)));
    emit profileChanged();
}

void ProfileMenu::askForName(const Participant& profile) {
    const bool offersGuestGames = profile.id == 0 && services_.signedIn.id == 0;
    auto* dialog = new ProfileDialog(services_.store, profile, offersGuestGames, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { signIn(dialog->profile()); });
    openWithOverlay(dialog);
}

QSize ProfileMenu::sizeHint() const {
    const int name = fontMetrics().horizontalAdvance(GameModule::personName(services_.signedIn));
    return {std::min(name + 1, scaledByFont(widestName)) + 8 * step,
            QPushButton::sizeHint().height()};
}

void ProfileMenu::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
    paintGlyph(painter, Glyph::Person, QRect(step, height() / 2 - 10, 20, 20), theme.secondary);
    const QRect words = rect().adjusted(9 * step / 2, 0, -7 * step / 2, 0);
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignVCenter,
                     fontMetrics().elidedText(GameModule::personName(services_.signedIn),
                                              Qt::ElideRight, words.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    controlArt::paintChevron(painter, QRect(words.right(), 0, 4 * step, height()), 1,
                             theme.secondary);
}

} // namespace quartet
