#include "app/desktop/shell/window_keys.h"

namespace quartet {
namespace {

// On macOS Qt::CTRL is Command, with which H hides a window and M minimises it.
#ifdef Q_OS_MACOS
constexpr Qt::Modifier controlKey = Qt::META;
#else
constexpr Qt::Modifier controlKey = Qt::CTRL;
#endif

class WindowKeys {
    Q_DECLARE_TR_FUNCTIONS(quartet::WindowKeys)

public:
    static KeyGroup window(const QList<PageEntry>& pages) {
        KeyGroup group{"",
                       tr("Everywhere"),
                       {{"window/new", tr("New game"), {Qt::CTRL | Qt::Key_N}},
                        {"window/open", tr("Open replay or levels"), {Qt::CTRL | Qt::Key_O}}}};
        int digit = Qt::Key_1;
        for (const PageEntry& page : pages) {
            QList<BoundKey> keys;
            if (page.place == PageEntry::Place::Home) {
                keys = {Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Home};
            } else if (page.place == PageEntry::Place::Leaderboard) {
                keys = {controlKey | Qt::Key_H};
            }
            keys.append(Qt::CTRL | static_cast<Qt::Key>(digit++));
            group.actions.append({actionIdOf(page), page.title(), keys});
        }
        group.actions +=
            QList<KeyAction>{{"window/full-screen", tr("Full screen"), {Qt::Key_F11}},
                             {"window/mute", tr("Mute"), {controlKey | Qt::Key_M}},
                             {"window/settings", tr("Settings"), {Qt::CTRL | Qt::Key_Comma}},
                             {"window/help", tr("How to play"), {Qt::Key_F1}},
                             {"window/about", tr("About Quartet")},
                             {"window/back-up", tr("Back up")},
                             {"window/restore", tr("Restore a backup")},
                             {"window/quit", tr("Quit"), {Qt::CTRL | Qt::Key_Q}}};
        return group;
    }

    static QList<KeyGroup> pages() {
        const KeyGroup outside{
            "page", tr("Outside a game"), {{"page/back", tr("Back"), {Qt::Key_Escape}}}};
        const KeyGroup replay{
            "page/replay",
            tr("Replays"),
            {{"replay/play", tr("Play or pause"), {Qt::Key_Space, Qt::Key_P}},
             {"replay/step-back", tr("Step back"), {Qt::Key_Left}},
             {"replay/step-forward", tr("Step forward"), {Qt::Key_Right}},
             {"replay/slower", tr("Slower"), {Qt::Key_Minus, Qt::Key_Down}},
             {"replay/faster", tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Up}},
             {"replay/export", tr("Export"), {Qt::CTRL | Qt::Key_S}}}};
        return {outside, replay};
    }
};

} // namespace

QString actionIdOf(const PageEntry& page) {
    constexpr std::array places{"home", "today", "results", "leaderboard", "tools", "profile"};
    return QString("window/") + places.at(static_cast<std::size_t>(page.place));
}

QList<KeyGroup> allKeyGroups(const GameModules& games, const QList<PageEntry>& pages) {
    QList<KeyGroup> groups = playKeyGroups();
    groups << WindowKeys::window(pages) << WindowKeys::pages();
    for (const auto& game : games) {
        groups << game->keyGroups();
    }
    return groups;
}

} // namespace quartet
