#include "tests/monkey/diary.h"

#include "app/desktop/play/play_page.h"
#include "games/catalogue.h"

#include <QApplication>
#include <QStackedWidget>

#include <iostream>

namespace quartet::testing {
namespace {

constexpr std::array pagesAndDialogs{"AboutDialog",
                                     "HelpDialog",
                                     "HomePage",
                                     "HostPage",
                                     "JoinPage",
                                     "KeyPrompt",
                                     "KeysPage",
                                     "LeaderboardPage",
                                     "ProfileDialog",
                                     "ProfilePage",
                                     "ReplayPage",
                                     "ScoreDialog",
                                     "SettingsDialog",
                                     "SetupDialog",
                                     "TodayPage",
                                     "FormDialog",
                                     "QFileDialog",
                                     "QMenu",
                                     "duel::BotDialog",
                                     "duel::BuildDialog",
                                     "duel::CompareTab",
                                     "MatchesPage",
                                     "duel::NewBotDialog",
                                     "duel::ReviewPage",
                                     "duel::RosterTab",
                                     "duel::TestTab",
                                     "duel::TournamentTab",
                                     "fish::TideMap",
                                     "snake::LobbyPage",
                                     "snake::MapPage",
                                     "sokoban::EditorPage",
                                     "sokoban::LibraryPage",
                                     "sokoban::editor::ResizeDialog",
                                     "sokoban::editor::SaveDialog"};

QString nameOf(const QWidget& widget) {
    return QString(widget.metaObject()->className()).remove("quartet::");
}

QString nameOf(const std::string& game, const std::string& mode) {
    return QString::fromStdString("playing " + game + ' ' + mode);
}

} // namespace

void Diary::note(WindowRig& rig) {
    QWidget* front = QApplication::activePopupWidget();
    front = front != nullptr ? front : QApplication::activeModalWidget();
    front = front != nullptr ? front : &rig.window();
    ++visits_[nameOf(*front)];
    if (const auto* result = rig.find<ScoreDialog>()) {
        ++visits_[nameOf(*result)];
    }
    for (const QStackedWidget* stack : front->findChildren<QStackedWidget*>()) {
        QWidget* page = stack->currentWidget();
        if (page == nullptr || !page->isVisible() || page->window() != front) {
            continue;
        }
        if (auto* play = qobject_cast<PlayPage*>(page)) {
            const Category& category = play->setup().category;
            if (play->controller().phase() == Phase::Playing) {
                ++visits_[nameOf(category.game, category.mode)];
            }
        }
        if (!nameOf(*page).startsWith('Q') && !page->inherits("QAbstractButton")) {
            ++visits_[nameOf(*page)];
        }
    }
}

void Diary::print() const {
    for (const auto& [place, count] : visits_.asKeyValueRange()) {
        std::cout << qPrintable(QString("%1  %2\n").arg(count, 7).arg(place));
    }
}

QStringList Diary::placesMissed() const {
    QStringList places(pagesAndDialogs.begin(), pagesAndDialogs.end());
    for (const GameRules& rules : allRules()) {
        for (const Mode& mode : rules.modes) {
            places << nameOf(rules.id, mode.id);
        }
    }
    places.removeIf([this](const QString& place) { return visits_.contains(place); });
    return places;
}

} // namespace quartet::testing
