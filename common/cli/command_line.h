#pragma once

#include "common/core/parse_number.h"

#include <QCommandLineParser>

#include <limits>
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
    /// `usage` is the synopsis, printed with --help and after a usage error. `topic` is the
    /// command that it is about, if not the whole program.
    CommandLine(QString program, QString usage, const QString& topic = {});

    void add(const QCommandLineOption& option);
    /// Starts a new part of the help, for the options that are added next.
    void addHeading(const QString& heading);

    /// Throws UsageError. Returns false if it has answered --help or --version, and all is done.
    bool read(const QStringList& arguments);

    /// The flag's value as `convert` reads it from a std::string, or nothing if the flag is absent.
    /// Throws UsageError, naming what is `allowed`, if `convert` returns nothing.
    template <typename Parse>
    auto parsed(const QString& flag, const QString& allowed, Parse convert) const {
        decltype(convert(std::string())) result;
        if (isSet(flag)) {
            result = convert(value(flag).toStdString());
            if (!result) {
                reject(flag, allowed);
            }
        }
        return result;
    }

    template <std::integral Number>
    std::optional<Number> number(const QString& flag, Number lowest = 0,
                                 Number highest = std::numeric_limits<Number>::max()) const {
        return parsed(flag, QString("a whole number from %1 to %2").arg(lowest).arg(highest),
                      [=](const std::string& text) {
                          const auto read = parseNumber<Number>(text);
                          return read >= lowest && read <= highest ? read : std::nullopt;
                      });
    }

    [[noreturn]] void reject(const QString& flag, const QString& allowed) const;

    /// Prints "program: message" on standard error, as plain text.
    void complain(const QString& message) const;
    void complainWithUsage(const QString& message) const;

private:
    QString program_;
    QString usage_;
    QString helpCommand_;
    /// Qt's own help text needs an application object, and the desktop's needs a display.
    QString help_;
    QStringList names_;
};

} // namespace quartet
