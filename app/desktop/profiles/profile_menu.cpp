#include "app/desktop/profiles/profile_menu.h"

#include "app/desktop/profiles/profile_dialog.h"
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

ProfileMenu::ProfileMenu(Context& context) : context_(context) {
    setFlat(true);
    setFont(fontFor(TextStyle::Strong));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    attachMenu(this, [this](QMenu& menu) { fill(menu); });
    if (const auto last =
            context.store.player({Participant::Kind::Profile, {}, context.preferences.profile()})) {
        signIn(last->participant);
    }
    keepTranslated(this, [this] {
        setText(withoutMnemonics(AppServices::nameOf(context_.player)));
        setAccessibleDescription(tr("Profile"));
    });
}

QList<Player> ProfileMenu::profiles() const {
    QList<Player> players = context_.store.players();
    players.removeIf([](const Player& player) { return !player.participant.isPerson(); });
    std::ranges::sort(players, {}, &Player::name);
    return players;
}

void ProfileMenu::fill(QMenu& menu) {
    for (const Player& profile : profiles()) {
        QAction* entry = menu.addAction(withoutMnemonics(profile.name()), this,
                                        [this, who = profile.participant] { signIn(who); });
        entry->setCheckable(true);
        entry->setChecked(profile.participant.id == context_.player.id);
    }
    menu.addSeparator();
    menu.addAction(tr("&New profile…"), this, [this] { askForName({Participant::Kind::Profile}); });
    if (context_.player.id != 0) {
        menu.addAction(tr("&Rename…"), this, [this] { askForName(context_.player); });
        menu.addAction(tr("&Sign out"), this, [this] { signIn({}); });
    }
}

void ProfileMenu::signIn(const Participant& player) {
    context_.player = player;
    context_.store.setProfile(player.id);
    context_.preferences.setProfile(player.id);
    setText(withoutMnemonics(AppServices::nameOf(player)));
    emit profileChanged();
}

void ProfileMenu::askForName(const Participant& profile) {
    const bool offersGuestGames = profile.id == 0 && context_.player.id == 0;
    auto* dialog = new ProfileDialog(context_.store, profile, offersGuestGames, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { signIn(dialog->profile()); });
    openWithOverlay(dialog);
}

QSize ProfileMenu::sizeHint() const {
    const int name = fontMetrics().horizontalAdvance(AppServices::nameOf(context_.player));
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
                     fontMetrics().elidedText(AppServices::nameOf(context_.player), Qt::ElideRight,
                                              words.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    controlArt::paintChevron(painter, QRect(words.right(), 0, 4 * step, height()), 1,
                             theme.secondary);
}

} // namespace quartet
