#include "app/desktop/shell/launch_options.h"

#include "app/desktop/shell/appearance.h"
#include "common/storage/data_folder.h"

#include <QFileInfo>

namespace quartet {
namespace {

const GameModule* chosenGame(const CommandLine& commandLine, const GameModules& games) {
    QStringList ids;
    for (const auto& game : games) {
        ids << QString::fromStdString(game->rules().id);
        if (ids.last() == commandLine.value("game")) {
            return game.get();
        }
    }
    if (commandLine.isSet("game")) {
        commandLine.reject("game", "one of " + ids.join(", "));
    }
    if (commandLine.isSet("mode") || commandLine.isSet("difficulty")) {
        throw UsageError("--mode and --difficulty go with --game");
    }
    return nullptr;
}

QString languageList() {
    return Appearance::languages().join(" or ");
}

Category chosenCategory(const CommandLine& commandLine, const GameModule& game) {
    QStringList modes;
    for (const auto& [name, variant] : game.rules().variants()) {
        modes << QString::fromStdString(name);
    }
    const auto parse = [&](const std::string& name) { return game.rules().categoryNamed(name); };
    Category category = commandLine.parsed("mode", "one of " + modes.join(", "), parse)
                            .value_or(game.rules().defaultCategory());
    category.difficulty = commandLine.parsed("difficulty", "easy, medium or hard", difficultyFromId)
                              .value_or(category.difficulty);
    return category;
}

DailyGame codedGame(const CommandLine& commandLine, const GameModules& games) {
    if (commandLine.isSet("game")) {
        throw UsageError("--code names the game, and so does not go with --game");
    }
    try {
        return Sharing(games).read(commandLine.value("code"));
    } catch (const InvalidData& error) {
        throw InvalidData("cannot open '" + commandLine.value("code").toStdString() + "'. " +
                          error.what());
    }
}

} // namespace

void LaunchOptions::addTo(CommandLine& commandLine) {
    commandLine.add(DataFolder::option());
    commandLine.add({"game", "Go straight to the board of game G.", "G"});
    commandLine.add({"mode", "Play mode M of that game, such as walls or wrap for snake.", "M"});
    commandLine.add({"difficulty", "Play it at difficulty D: easy, medium or hard.", "D"});
    commandLine.add({"code", "Play the game of the day that has this code.", "CODE"});
    commandLine.add({"seed", "Start every new game from the random seed N.", "N"});
    commandLine.add({"lang", "Speak language L for this run: " + languageList() + '.', "L"});
    // Qt reads these itself, and desktops pass them.
    for (const char* name : {"platform", "session"}) {
        QCommandLineOption option(name, {}, name);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        commandLine.add(option);
    }
}

LaunchOptions LaunchOptions::from(const CommandLine& commandLine, const GameModules& games) {
    const QStringList files = commandLine.positionalArguments();
    if (files.size() > (commandLine.isSet("game") || commandLine.isSet("code") ? 0 : 1)) {
        throw UsageError("unexpected argument '" + files.last() + "'");
    }
    LaunchOptions options;
    if (!files.isEmpty()) {
        if (!QFileInfo::exists(files.first())) {
            throw UsageError("there is no file '" + files.first() + "'");
        }
        options.file = files.first();
    }
    options.game = chosenGame(commandLine, games);
    if (options.game != nullptr) {
        options.category = chosenCategory(commandLine, *options.game);
    }
    if (commandLine.isSet("code")) {
        options.daily = codedGame(commandLine, games);
    }
    options.seed = commandLine.number<std::uint64_t>("seed");
    options.language = commandLine.parsed("lang", languageList(), [](const std::string& id) {
        const QString language = QString::fromStdString(id);
        return language == Appearance::systemLanguage || Appearance::languages().contains(language)
                   ? std::optional(language)
                   : std::nullopt;
    });
    return options;
}

} // namespace quartet
