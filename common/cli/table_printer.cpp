#include "common/cli/table_printer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace quartet::cli {
namespace {

QString jsonOf(const QVariant& value) {
    // QJsonValue would round a seed of 2^63 or more.
    if (value.typeId() == QMetaType::ULongLong) {
        return value.toString();
    }
    const QJsonDocument list(QJsonArray{QJsonValue::fromVariant(value)});
    return QString::fromUtf8(list.toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

void printJsonLines(QTextStream& out, const QStringList& fields, const QList<QVariantList>& rows) {
    for (const QVariantList& row : rows) {
        QStringList members;
        for (qsizetype column = 0; column < fields.size(); ++column) {
            members << jsonOf(fields[column]) + ':' + jsonOf(row[column]);
        }
        members.sort();
        out << '{' << members.join(',') << "}\n";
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
