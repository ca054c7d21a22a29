#include "common/storage/store_problem.h"

namespace quartet {

QString StoreProblem::describe(const DataFolder& folder) const {
    if (kind == Kind::Unwritable) {
        return folder.path + " cannot be written";
    }
    QString text =
        folder.databaseFile() + ": " + (kind == Kind::DiskFull ? "the disk is full" : cause);
    if (kind != Kind::Damaged) {
        return text;
    }
    if (salvage.rowsLost) {
        text += QString("; rows lost: %1").arg(*salvage.rowsLost);
    } else if (salvage.backupTime.isNull()) {
        text += "; there was no backup, so rows may be lost";
    } else {
        text += "; rows since the backup of " + salvage.backupTime.toString(Qt::ISODate) +
                " may be lost";
    }
    return text + "; it has been set aside as " + salvage.setAsideAs;
}

} // namespace quartet
