#include "app/cli/record_commands.h"
#include "games/cli_catalogue.h"
#include "games/storage_catalogue.h"

#include <QCoreApplication>

namespace quartet::cli {
namespace {

QString usageOf(const QList<Command>& commands) {
    QStringList lines;
    for (const Command& command : commands) {
        lines << ("quartet-cli " + command.name + ' ' + command.synopsis).trimmed();
    }
    return "Usage: " + lines.join("\n       ");
}

void checkFlags(const Command& command, const CommandLine& commandLine) {
    QStringList allowed{"json", "data-dir"};
    for (const QCommandLineOption& option : command.options) {
        allowed << option.names();
    }
    for (const QString& flag : commandLine.optionNames()) {
        if (!allowed.contains(flag)) {
            throw UsageError("'" + command.name + "' does not take --" + flag);
        }
    }
}

ExitStatus dispatch(const QList<Command>& commands, const CommandLine& commandLine) {
    const QStringList words = commandLine.positionalArguments();
    const QString name = words.mid(0, 2).join(' ');
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        throw UsageError(name.isEmpty() ? "a command is missing"
                                        : "there is no command '" + name + "'");
    }
    checkFlags(*command, commandLine);
    const QStringList operands = words.mid(2);
    if (operands.size() < command->operands.fewest || operands.size() > command->operands.most) {
        throw UsageError("'" + name + "' takes " + command->operands.description);
    }
    return command->run({commandLine, operands,
                         commandLine.isSet("json") ? OutputFormat::JsonLines : OutputFormat::Table,
                         DataFolder::chosenBy(commandLine), suiteSchema()});
}

ExitStatus run() {
    const QList<Command> commands = gameCommands() + recordCommands();
    CommandLine commandLine("quartet-cli", usageOf(commands));
    commandLine.add(DataFolder::option());
    commandLine.add({"json", "Print one JSON object a line instead of a table."});
    for (const Command& command : commands) {
        if (!command.options.isEmpty()) {
            commandLine.addHeading(command.name);
        }
        for (const QCommandLineOption& option : command.options) {
            commandLine.add(option);
        }
    }
    try {
        return commandLine.read(QCoreApplication::arguments()) ? dispatch(commands, commandLine)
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
