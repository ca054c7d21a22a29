#include "common/cli/command_line.h"

#include "common/cli/output.h"
#include "common/cli/plain_text.h"

#include <algorithm>

namespace quartet {

CommandLine::CommandLine(QString program, QString usage, const QString& topic)
    : program_(std::move(program)), usage_(std::move(usage)),
      helpCommand_((program_ + ' ' + topic).trimmed() + " --help"), help_(usage_ + '\n') {
    // Both programs keep their data under this name.
    QCoreApplication::setApplicationName("quartet");
    QCoreApplication::setApplicationVersion(QUARTET_VERSION);
    setSingleDashWordOptionMode(ParseAsLongOptions);
    addHeading("Options");
    add({{"h", "help"}, "Show this help."});
    add({"version", "Show the version."});
}

void CommandLine::add(const QCommandLineOption& option) {
    constexpr int nameWidth = 22;
    const QString name = option.names().constLast();
    if (!names_.contains(name)) {
        names_ << name;
        addOption(option);
    }
    if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp)) {
        help_ += "  " + ("--" + name + ' ' + option.valueName() + ' ').leftJustified(nameWidth) +
                 option.description() + '\n';
    }
}

void CommandLine::addHeading(const QString& heading) {
    help_ += '\n' + heading + ":\n";
}

void CommandLine::reject(const QString& flag, const QString& allowed) const {
    throw UsageError(QString("--%1 takes %2, not '%3'").arg(flag, allowed, value(flag)));
}

bool CommandLine::read(const QStringList& arguments) {
    if (!parse(arguments)) {
        throw UsageError(errorText());
    }
    if (isSet("help")) {
        cli::print(help_);
        return false;
    }
    if (isSet("version")) {
        cli::print(program_ + " " QUARTET_VERSION "\n");
        return false;
    }
    return true;
}

void CommandLine::complain(const QString& message) const {
    // Line ends and tabs are layout: they keep what a compiler or a bot has printed readable.
    QStringList lines = message.split('\n');
    for (QString& line : lines) {
        QStringList cells = line.split('\t');
        std::ranges::transform(cells, cells.begin(), cli::plainText);
        line = cells.join('\t');
    }
    cli::printAside(program_ + ": " + lines.join('\n') + '\n');
}

void CommandLine::complainWithUsage(const QString& message) const {
    complain(message + '\n' + usage_ + "\nSee '" + helpCommand_ + "'.");
}

} // namespace quartet
