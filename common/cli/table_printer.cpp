#include "common/cli/table_printer.h"

#include "common/cli/output.h"
#include "common/cli/plain_text.h"

#include <QJsonArray>
#include <QJsonDocument>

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

void printJsonLines(const QStringList& fields, const QList<QVariantList>& rows) {
    for (const QVariantList& row : rows) {
        QStringList members;
        for (qsizetype column = 0; column < fields.size(); ++column) {
            members << jsonOf(fields[column]) + ':' + jsonOf(row[column]);
        }
        members.sort();
        print('{' + plainText(members.join(',')) + "}\n");
    }
}

QString cellOf(const QVariant& value) {
    return plainText(value.toString().replace('\t', ' ').replace('\n', ' '));
}

void printTable(const QStringList& fields, QList<QVariantList> rows) {
    rows.prepend(QVariantList(fields.begin(), fields.end()));
    QList<qsizetype> widths(fields.size());
    for (const QVariantList& row : std::as_const(rows)) {
        for (qsizetype column = 0; column < fields.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(cellOf(row[column])));
        }
    }
    for (const QVariantList& row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < fields.size(); ++column) {
            const QString cell = cellOf(row[column]);
            line += cell + QString(widths[column] + 2 - widthOf(cell), ' ');
        }
        print(line.trimmed() + '\n');
    }
}

} // namespace

void printRows(const QStringList& fields, const QList<QVariantList>& rows, OutputFormat format) {
    if (format == OutputFormat::JsonLines) {
        printJsonLines(fields, rows);
    } else {
        printTable(fields, rows);
    }
}

} // namespace quartet::cli
