#include "common/storage/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace quartet {

QCommandLineOption DataFolder::option() {
    return {"data-dir", "Keep the database and settings in DIR (or set QUARTET_DATA_DIR).", "DIR"};
}

DataFolder DataFolder::chosenBy(const QCommandLineParser& parser) {
    QString chosen = parser.value(option());
    if (chosen.isEmpty()) {
        chosen = qEnvironmentVariable("QUARTET_DATA_DIR");
    }
    if (chosen.isEmpty()) {
        chosen = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    }
    return {QDir(chosen).absolutePath()};
}

QString DataFolder::freeName(const QString& label) const {
    const QString stem = path + "/quartet-" + label;
    QString name = stem + ".sqlite";
    for (int number = 2; QFile::exists(name); ++number) {
        name = stem + '-' + QString::number(number) + ".sqlite";
    }
    return name;
}

} // namespace quartet
