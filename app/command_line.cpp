#include "app/command_line.h"

#include <QTextStream>

namespace quartet {

CommandLine::CommandLine(QString program, QString usage)
    : program_(std::move(program)), usage_(std::move(usage)) {
    // Both programs keep their data under this name.
    QCoreApplication::setApplicationName("quartet");
    QCoreApplication::setApplicationVersion(QUARTET_VERSION);
    setSingleDashWordOptionMode(ParseAsLongOptions);
    add({{"h", "help"}, "Show this help."});
    add({"version", "Show the version."});
}

void CommandLine::add(const QCommandLineOption& option) {
    addOption(option);
    options_.append(option);
}

bool CommandLine::read(const QStringList& arguments) {
    if (!parse(arguments)) {
        throw UsageError(errorText());
    }
    if (isSet("help")) {
        QTextStream(stdout) << help();
        return false;
    }
    if (isSet("version")) {
        QTextStream(stdout) << program_ << ' ' << QUARTET_VERSION << '\n';
        return false;
    }
    return true;
}

void CommandLine::complain(const QString& message) const {
    QTextStream(stderr) << program_ << ": " << message << '\n';
}

void CommandLine::complainWithUsage(const QString& message) const {
    complain(message + '\n' + usage_ + "\nSee '" + program_ + " --help'.");
}

/// Qt's own help text needs an application object, and the desktop's needs a display.
QString CommandLine::help() const {
    constexpr int nameWidth = 20;
    QString text = usage_ + "\n\nOptions:\n";
    for (const QCommandLineOption& option : options_) {
        if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp)) {
            const QString name = "--" + option.names().constLast() + ' ' + option.valueName();
            text += "  " + name.leftJustified(nameWidth) + option.description() + '\n';
        }
    }
    return text;
}

} // namespace quartet
