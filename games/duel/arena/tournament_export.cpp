#include "games/duel/arena/tournament_export.h"

#include "common/core/invalid_data.h"
#include "common/storage/sqlite_names.h"
#include "games/duel/arena/tournament_formats.h"

#include <QSaveFile>

namespace quartet::duel {
namespace {

using Format = QByteArray (*)(const KeptTournament&);

Format formatOf(const QString& path) {
    const QMap<QString, Format> formats{{"json", toJson}, {"csv", toCsv}, {"html", toHtml}};
    const Format format = formats.value(QFileInfo(path).suffix().toLower());
    if (format == nullptr) {
        throw InvalidData(Phrase("Tournaments", "the name must end in .json, .csv or .html"));
    }
    return format;
}

[[noreturn]] void refuse(const QSaveFile& file) {
    throw InvalidData(Phrase("Tournaments", "it cannot be written: %1"),
                      file.errorString().toStdString());
}

void writeUncommitted(QSaveFile& file, const QByteArray& bytes) {
    if (belongsToSqlite(QFileInfo(file.fileName()))) {
        throw InvalidData(Phrase("Tournaments", "it is a link to a database"));
    }
    // Qt 6.4 would commit an empty file if its own flush met a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        refuse(file);
    }
}

} // namespace

void exportTournament(const KeptTournament& tournament, const QString& path) {
    QSaveFile file(path);
    writeUncommitted(file, formatOf(path)(tournament));
    if (!file.commit()) {
        refuse(file);
    }
}

void checkExportable(const QString& path) {
    formatOf(path);
    QSaveFile file(path);
    writeUncommitted(file, "\n"); // A full disk still has room for an empty file.
}

} // namespace quartet::duel
