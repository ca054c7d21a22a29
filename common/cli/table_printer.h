#pragma once

#include <QStringList>
#include <QVariantList>

namespace quartet::cli {

enum class OutputFormat { Table, JsonLines };

/// Prints rows on standard output, as aligned columns or as one JSON object a line.
/// Throws as print() does.
void printRows(const QStringList& fields, const QList<QVariantList>& rows, OutputFormat format);

} // namespace quartet::cli
