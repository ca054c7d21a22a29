#include "app/cli/record_commands.h"
#include "games/catalogue.h"

#include <QCoreApplication>

namespace quartet::cli {
namespace {

constexpr const char* usage = "Usage: quartet-cli [OPTIONS] scores list [--game G]\n"
                              "       quartet-cli [OPTIONS] replay export ID FILE\n"
                              "       quartet-cli [OPTIONS] replay verify FILE";

ExitStatus dispatch(const CommandLine& commandLine) {
    const QStringList words = commandLine.positionalArguments();
    const QString command = words.mid(0, 2).join(' ');
    const QStringList operands = words.mid(2);
    const auto expectOperands = [&](int count, const char* description) {
        if (operands.size() != count) {
            throw UsageError("'" + command + "' takes " + description);
        }
    };
    const DataFolder folder = DataFolder::chosenBy(commandLine);
    const auto format = commandLine.isSet("json") ? OutputFormat::JsonLines : OutputFormat::Table;

    if (command == "scores list") {
        expectOperands(0, "no further arguments");
        std::optional<std::string> game;
        if (commandLine.isSet("game")) {
            game = rulesOf(commandLine.value("game").toStdString()).id;
        }
        return listScores(folder, game, format);
    }
    if (commandLine.isSet("game")) {
        throw UsageError("--game goes with 'scores list'");
    }
    if (command == "replay export") {
        expectOperands(2, "a score's id and a file");
        bool isNumber = false;
        const qint64 id = operands[0].toLongLong(&isNumber);
        if (!isNumber) {
            throw UsageError("'" + operands[0] + "' is no id; 'scores list' shows them");
        }
        return exportReplay(folder, id, operands[1], format);
    }
    if (command == "replay verify") {
        expectOperands(1, "one file");
        return verifyReplay(operands[0], format, commandLine);
    }
    throw UsageError(command.isEmpty() ? "a command is missing"
                                       : "there is no command '" + command + "'");
}

ExitStatus run() {
    CommandLine commandLine("quartet-cli", usage);
    commandLine.add(DataFolder::option());
    commandLine.add({"json", "Print one JSON object a line instead of a table."});
    commandLine.add({"game", "List only the scores of game G.", "G"});
    try {
        return commandLine.read(QCoreApplication::arguments()) ? dispatch(commandLine)
                                                               : ExitStatus::Done;
    } catch (const UsageError& error) {
        commandLine.complainWithUsage(error.what());
    } catch (const std::exception& error) {
        commandLine.complain(error.what());
    }
    return ExitStatus::BadInput;
}

} // namespace
} // namespace quartet::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return static_cast<int>(quartet::cli::run());
}
