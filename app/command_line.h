#pragma once

#include <QCommandLineParser>

#include <stdexcept>

namespace quartet {

/// The same in both programs; scripts depend on the values.
enum class ExitStatus { Done = 0, AnswerIsNo = 1, BadInput = 2 };

/// A wrong flag or argument. The message names the cause.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// A parser that knows --help and --version, and needs no application object or display.
class CommandLine : public QCommandLineParser {
public:
    /// `usage` is the synopsis, printed with --help and after a usage error.
    CommandLine(QString program, QString usage);

    void add(const QCommandLineOption& option);

    /// Throws UsageError. Returns false if it has answered --help or --version, and all is done.
    bool read(const QStringList& arguments);

    /// Prints "program: message" on standard error.
    void complain(const QString& message) const;
    void complainWithUsage(const QString& message) const;

private:
    QString help() const;

    QString program_;
    QString usage_;
    QList<QCommandLineOption> options_;
};

} // namespace quartet
