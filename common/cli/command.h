#pragma once

#include "common/cli/command_line.h"
#include "common/cli/table_printer.h"
#include "common/storage/store.h"

#include <functional>

namespace quartet::cli {

/// What a command was called with.
struct Invocation {
    const CommandLine& flags;
    /// The words after the command's name.
    QStringList operands;
    OutputFormat format = OutputFormat::Table;
    DataFolder folder;
    Schema schema;

    /// Waits for any upgrade of the database, and shows how far it has got.
    std::unique_ptr<Store> openStore() const;
};

/// Throws InvalidData if the store has met a problem, unless that only keeps it from writing.
void checkReadable(Store& store);

struct Command {
    /// Two words, such as "scores list".
    QString name;
    /// What follows the name in the usage text.
    QString synopsis;
    /// How many operands it takes, and the words for that in a complaint, such as "one file".
    struct Operands {
        int fewest = 0;
        int most = 0;
        QString description = "no further arguments";
    } operands{};
    /// Commands may share a flag's name, if they agree on whether it takes a value.
    QList<QCommandLineOption> options{};
    /// Throws UsageError for a wrong flag, and InvalidData for input that cannot be used.
    std::function<ExitStatus(const Invocation&)> run;
};

} // namespace quartet::cli
