#pragma once

#include "common/cli/table_printer.h"

#include <chrono>

namespace quartet::sokoban {

using Seconds = std::chrono::duration<double>;

/// Prints a line for each level as it is done, so that none is lost however the command ends.
class LevelReport {
public:
    /// The counts stand between `result` and `seconds`. A table's heading is printed at once.
    LevelReport(cli::OutputFormat format, QStringList countNames);

    struct Line {
        int number = 0;
        QString result{};
        QList<int> counts{};
        Seconds time{};
        QString lurd{};
        /// Why there is no solution. A field only if it is set, even to nothing.
        std::optional<QString> reason{};
    };

    void add(const Line& line);
    qsizetype countOf(const QString& result) const { return results_.count(result); }

    /// Prints `headline`, the time, how many had each of `results`, and how many of the `wanted`
    /// were not tried. With JSON it goes to standard error.
    void summarise(const QString& headline, const QStringList& results, int wanted) const;

private:
    void printCells(const QStringList& cells) const;

    bool isTable_;
    QStringList countNames_;
    QStringList results_;
    Seconds time_{};
};

} // namespace quartet::sokoban
