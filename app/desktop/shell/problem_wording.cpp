#include "app/desktop/shell/problem_wording.h"

#include <QDir>
#include <QLocale>

namespace quartet {

using Kind = StoreProblem::Kind;

QString ProblemWording::cause(const StoreProblem& problem, const DataFolder& folder) {
    const QString file = QDir::toNativeSeparators(folder.databaseFile());
    switch (problem.kind) {
    case Kind::Unwritable:
        return tr("Quartet cannot write to %1.").arg(QDir::toNativeSeparators(folder.path));
    case Kind::DiskFull:
        return tr("The disk that holds %1 is full.").arg(QDir::toNativeSeparators(folder.path));
    case Kind::Damaged:
        return tr("Your scores file was damaged and has been set aside as %1.")
            .arg(QDir::toNativeSeparators(problem.salvage.setAsideAs));
    case Kind::NewerVersion:
        return tr("%1 comes from a newer version of Quartet and is left untouched.").arg(file);
    case Kind::Unreadable:
        return tr("Quartet cannot read %1 (%2).").arg(file, problem.cause);
    case Kind::SaveFailed:
        break;
    }
    return tr("Saving to %1 failed (%2).").arg(file, problem.cause);
}

QString ProblemWording::notice(const StoreProblem& problem, const DataFolder& folder) {
    QString outlook = tr("You can still play, and saving resumes when it can.");
    if (problem.kind == Kind::Damaged) {
        outlook = loss(problem.salvage);
    } else if (problem.kind == Kind::NewerVersion) {
        outlook = tr("You can still play, but only that version can save.");
    }
    return cause(problem, folder) + ' ' + outlook;
}

QString ProblemWording::loss(const Salvage& salvage) {
    if (salvage.rowsLost == 0) {
        return tr("Everything in it has been recovered.");
    }
    if (salvage.rowsLost) {
        return tr("The rest has been recovered, but this many entries were lost: %L1.")
            .arg(*salvage.rowsLost);
    }
    if (salvage.backupTime.isNull()) {
        return tr("There was no backup, so Quartet has kept only what it could still read.");
    }
    return tr("You have the backup of %1, and whatever newer could still be read.")
        .arg(QLocale().toString(salvage.backupTime, QLocale::ShortFormat));
}

} // namespace quartet
