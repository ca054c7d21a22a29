#include "app/desktop/profiles/profile_menu.h"

#include "common/storage/profiles.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/portraits.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QMenu>
#include <QStylePainter>

namespace quartet {
namespace {

/// In steps of the theme's spacing.
constexpr int widestName = 16;

} // namespace

ProfileMenu::ProfileMenu(const AppServices& services, ProfileActions& actions)
    : services_(services), actions_(actions) {
    setFlat(true);
    setFont(fontFor(TextStyle::Strong));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    attachMenu(this, [this](QMenu& menu) { fill(menu); });
    connect(&actions, &ProfileActions::changed, this, &ProfileMenu::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ProfileMenu::refresh() {
    const Participant& player = services_.signedIn;
    setText(withoutMnemonics(GameModule::personName(player)));
    setIcon((player.id != 0 ? Portraits(services_.store) : Portraits()).iconOf(player));
    setAccessibleDescription(tr("Profile"));
}

void ProfileMenu::fill(QMenu& menu) {
    const Portraits portraits(services_.store);
    for (const Participant& player : Profiles(services_.store).all() + QList{Participant()}) {
        QAction* entry = menu.addAction(portraits.iconOf(player),
                                        withoutMnemonics(GameModule::personName(player)), this,
                                        [this, player] { actions_.signIn(player); });
        entry->setCheckable(true);
        entry->setChecked(player.id == services_.signedIn.id);
    }
    menu.addSeparator();
    menu.addAction(tr("&My profile"), this, &ProfileMenu::pageRequested);
    menu.addAction(tr("&Add a player…"), &actions_, &ProfileActions::askForNew);
}

QSize ProfileMenu::sizeHint() const {
    const int step = scaledByFont(Theme::spacing);
    const int name = fontMetrics().horizontalAdvance(GameModule::personName(services_.signedIn));
    return {std::min(name + 1, widestName * step) + 9 * step, QPushButton::sizeHint().height()};
}

void ProfileMenu::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const int step = scaledByFont(Theme::spacing);
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
    icon().paint(&painter, QRect(step, 0, 7 * step / 2, height()));
    const QRect words = rect().adjusted(11 * step / 2, 0, -7 * step / 2, 0);
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignVCenter,
                     fontMetrics().elidedText(GameModule::personName(services_.signedIn),
                                              Qt::ElideRight, words.width()));
    paintGlyph(painter, Glyph::Down,
               QRect(words.right() + step / 2, height() / 2 - step, 2 * step, 2 * step),
               theme.secondary);
}

} // namespace quartet
