#include "games/sokoban/formats/writer.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/source.h"

#include <QFileInfo>

namespace quartet::sokoban {

FileFormat formatOf(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    const bool isSok = suffix == "sok" || suffix == "xsb" || suffix == "txt";
    if (!isSok && suffix != "slc" && suffix != "xml") {
        refuse(FileMessages::tr("The name %1 tells no format: end it in .sok, .xsb, .txt or .slc.")
                   .arg(file.fileName()));
    }
    return isSok ? FileFormat::Sok : FileFormat::Slc;
}

void writeCollectionFile(const QString& path, const Collection& collection) {
    const QByteArray bytes =
        formatOf(path) == FileFormat::Sok ? writeSok(collection) : writeSlc(collection);
    // Such a file could not be read again.
    if (bytes.size() > mostBytes) {
        refuse(beyond(Limit::Bytes));
    }
    saveFile(path, bytes);
}

void checkWritable(const QString& path) {
    formatOf(path);
    checkSavable(path);
}

} // namespace quartet::sokoban
