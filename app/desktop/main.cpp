#include "app/desktop/shell/launch_options.h"
#include "app/desktop/shell/logo.h"
#include "app/desktop/shell/main_window.h"
#include "app/desktop/shell/peripherals.h"
#include "app/desktop/shell/upgrade_dialog.h"
#include "common/platform/console.h"
#include "common/platform/termination_watch.h"
#include "common/storage/store.h"
#include "common/ui/play/preferences.h"
#include "games/storage_catalogue.h"
#include "games/ui_catalogue.h"

#include <QApplication>

namespace quartet {
namespace {

constexpr const char* usage =
    "Usage: quartet [--game snake|duel|fish|sokoban] [--mode M] [--difficulty easy|medium|hard]\n"
    "               [--code CODE] [--seed N] [--lang en|zh_CN] [--data-dir DIR] [FILE]";

/// Runs the window until it closes. Returns the backup that it has closed for, if any.
std::optional<QString> runWindow(const GameModules& games, const DataFolder& folder,
                                 const LaunchOptions& options,
                                 const std::function<void(MainWindow&)>& begin) {
    Store store(folder, suiteSchema());
    Preferences preferences(folder.settingsFile());
    Appearance appearance(preferences.theme(), options.language.value_or(preferences.language()));
    UpgradeDialog::waitFor(store);
    MainWindow window({games, store, preferences, steadyTime, options.seed}, appearance);
    const TerminationWatch termination([&window] {
        window.saveEverything();
        QApplication::exit(); // Unlike quit(), it cannot be held up by a question.
    });
    QObject::connect(qApp, &QApplication::commitDataRequest, &window, &MainWindow::saveEverything);
    std::optional<QString> backup;
    QObject::connect(&window, &MainWindow::restoreDue, &window, [&backup](const QString& path) {
        backup = path;
        QApplication::exit();
    });
    Peripherals peripherals(window, preferences);
    window.show();
    begin(window);
    QApplication::exec();
    return backup;
}

int run(int& argc, char** argv, CommandLine& commandLine) {
    // The flags are read before Qt starts, so that help and mistakes need no display.
    LaunchOptions::addTo(commandLine);
    if (!commandLine.read(console::arguments(argc, argv))) {
        return static_cast<int>(ExitStatus::Done);
    }
    const GameModules games = allModules();
    const LaunchOptions options = LaunchOptions::from(commandLine, games);

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("quartet");
    QApplication::setWindowIcon(logoIcon());

    const DataFolder folder = DataFolder::chosenBy(commandLine);
    std::optional<QString> backup = runWindow(games, folder, options, [&](MainWindow& window) {
        if (options.game != nullptr) {
            window.play(*options.game, {options.category});
        } else if (options.daily) {
            window.open(*options.daily);
        } else if (options.file) {
            window.open(*options.file);
        }
    });
    while (backup) {
        const auto report = BackupActions::restoreClosed(*backup, folder, suiteSchema());
        // New games too, which have nothing of the former data in their caches.
        backup = runWindow(allModules(), folder, options, report);
    }
    return static_cast<int>(ExitStatus::Done);
}

} // namespace
} // namespace quartet

int main(int argc, char** argv) {
    quartet::CommandLine commandLine("quartet", quartet::usage);
    try {
        return quartet::run(argc, argv, commandLine);
    } catch (const quartet::UsageError& error) {
        commandLine.complainWithUsage(error.what());
    } catch (const std::exception& error) {
        commandLine.complain(error.what());
    }
    return static_cast<int>(quartet::ExitStatus::BadInput);
}
