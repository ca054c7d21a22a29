#include "common/cli/table_printer.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace quartet::cli {
namespace {

void printJsonLines(QTextStream& out, const QStringList& fields, const QList<QVariantList>& rows) {
    for (const QVariantList& row : rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < fields.size(); ++column) {
            object.insert(fields[column], QJsonValue::fromVariant(row[column]));
        }
        out << QJsonDocument(object).toJson(QJsonDocument::Compact) << '\n';
    }
}

void printTable(QTextStream& out, const QStringList& fields, QList<QVariantList> rows) {
    rows.prepend(QVariantList(fields.begin(), fields.end()));
    QList<qsizetype> widths(fields.size());
    for (const QVariantList& row : std::as_const(rows)) {
        for (qsizetype column = 0; column < fields.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].toString().size());
        }
    }
    for (const QVariantList& row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < fields.size(); ++column) {
            line += row[column].toString().leftJustified(widths[column] + 2);
        }
        out << line.trimmed() << '\n';
    }
}

} // namespace

void printRows(const QStringList& fields, const QList<QVariantList>& rows, OutputFormat format) {
    QTextStream out(stdout);
    if (format == OutputFormat::JsonLines) {
        printJsonLines(out, fields, rows);
    } else {
        printTable(out, fields, rows);
    }
}

} // namespace quartet::cli
