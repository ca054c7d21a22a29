#include "games/sokoban/cli/level_report.h"

#include "common/cli/output.h"

#include <cmath>

namespace quartet::sokoban {

LevelReport::LevelReport(cli::OutputFormat format, QStringList countNames)
    : isTable_(format == cli::OutputFormat::Table), countNames_(std::move(countNames)) {
    if (isTable_) {
        printCells(QStringList{"number", "result"} + countNames_ + QStringList{"seconds", "lurd"});
    }
}

void LevelReport::add(const Line& line) {
    results_ << line.result;
    time_ += line.time;
    const double seconds = std::round(line.time.count() * 1e5) / 1e5;
    const QString reason = line.reason.value_or(QString());
    if (isTable_) {
        QStringList cells{QString::number(line.number), line.result};
        for (const int count : line.counts) {
            cells << QString::number(count);
        }
        printCells(cells << QString::number(seconds, 'f', 3)
                         << (reason.isEmpty() ? line.lurd : '(' + reason + ')'));
        return;
    }
    QStringList fields = QStringList{"number", "result", "seconds", "lurd"} + countNames_;
    QVariantList values{line.number, line.result, seconds, line.lurd};
    std::ranges::copy(line.counts, std::back_inserter(values));
    if (line.reason) {
        fields << "reason";
        values << reason;
    }
    cli::printRows(fields, {values}, cli::OutputFormat::JsonLines);
}

void LevelReport::summarise(const QString& headline, const QStringList& results, int wanted) const {
    QString text = headline + QString(" in %1 s").arg(time_.count(), 0, 'f', 2);
    for (const QString& result : results) {
        if (results_.contains(result)) {
            text += QString(", %1 %2").arg(countOf(result)).arg(result);
        }
    }
    if (results_.size() < wanted) {
        text += QString(", %1 not tried").arg(wanted - results_.size());
    }
    text += ".\n";
    if (isTable_) {
        cli::print(text);
    } else {
        cli::printAside(text);
    }
}

/// The lines to come are not known yet, so the widths are fixed.
void LevelReport::printCells(const QStringList& cells) const {
    constexpr qsizetype usualWidth = 8;
    constexpr qsizetype resultWidth = 11;
    QString line;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const qsizetype width = std::max(usualWidth, countNames_.value(column - 2).size());
        line += cells[column].leftJustified(column == 1 ? resultWidth : width) + ' ';
    }
    cli::print(line.trimmed() + '\n');
}

} // namespace quartet::sokoban
