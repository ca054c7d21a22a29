#include "app/cli/daily_command.h"
#include "app/cli/record_commands.h"
#include "common/cli/output.h"
#include "common/platform/terminal.h"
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

/// The commands whose names begin with these words.
QList<Command> commandsUnder(const QString& topic, QList<Command> commands) {
    commands.removeIf([&](const Command& command) {
        return !topic.isEmpty() && !(command.name + ' ').startsWith(topic + ' ');
    });
    return commands;
}

ExitStatus dispatch(const QList<Command>& commands, const CommandLine& commandLine) {
    const QStringList words = commandLine.positionalArguments();
    const bool isOneWord = std::ranges::count(commands, words.value(0), &Command::name) > 0;
    const qsizetype nameLength = isOneWord ? 1 : 2;
    const QString name = words.mid(0, nameLength).join(' ');
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        const bool isGroup = !commandsUnder(name, commands).isEmpty();
        throw UsageError(isGroup ? "a command is missing" : "there is no command '" + name + "'");
    }
    checkFlags(*command, commandLine);
    const QStringList operands = words.mid(nameLength);
    if (operands.size() < command->operands.fewest || operands.size() > command->operands.most) {
        throw UsageError("'" + name + "' takes " + command->operands.description);
    }
    return command->run({commandLine, operands,
                         commandLine.isSet("json") ? OutputFormat::JsonLines : OutputFormat::Table,
                         DataFolder::chosenBy(commandLine), suiteSchema()});
}

/// Any command's flag is known, so that its value is never taken for a word of the command.
void addOptions(CommandLine& commandLine, const QList<Command>& all, const QList<Command>& shown) {
    commandLine.add(DataFolder::option());
    commandLine.add({"json", "Print one JSON object a line instead of a table."});
    for (const Command& command : shown) {
        if (!command.options.isEmpty()) {
            commandLine.addHeading(command.name);
        }
        for (const QCommandLineOption& option : command.options) {
            commandLine.add(option);
        }
    }
    for (const Command& command : all) {
        for (QCommandLineOption option : command.options) {
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            commandLine.add(option);
        }
    }
}

/// What the help should be about: the command that is named, or else its game, or else nothing.
QString topicAmong(const QList<Command>& commands) {
    CommandLine commandLine({}, {});
    addOptions(commandLine, commands, {});
    commandLine.parse(QCoreApplication::arguments());
    for (const int words : {2, 1}) {
        QString topic = commandLine.positionalArguments().mid(0, words).join(' ');
        if (!commandsUnder(topic, commands).isEmpty()) {
            return topic;
        }
    }
    return {};
}

ExitStatus run() {
    // A command that dies in the middle of a write would not store what it has played.
    surviveClosedPipes();
    const QList<Command> commands = gameCommands() + QList{dailyCommand()} + recordCommands();
    const QString topic = topicAmong(commands);
    const QList<Command> shown = commandsUnder(topic, commands);
    CommandLine commandLine("quartet-cli", usageOf(shown), topic);
    addOptions(commandLine, commands, shown);
    try {
        return commandLine.read(QCoreApplication::arguments()) ? dispatch(commands, commandLine)
                                                               : ExitStatus::Done;
    } catch (const OutputClosed&) {
        endAsByClosedPipe();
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
