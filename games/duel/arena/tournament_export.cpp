#include "games/duel/arena/tournament_export.h"

#include "common/core/invalid_data.h"
#include "common/storage/whole_file.h"
#include "games/duel/arena/tournament_formats.h"

#include <QFileInfo>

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

} // namespace

void exportTournament(const KeptTournament& tournament, const QString& path) {
    replaceFile(path, formatOf(path)(tournament));
}

void checkExportable(const QString& path) {
    formatOf(path);
    checkReplaceable(path);
}

} // namespace quartet::duel
