// Programs run under duel-warden, which is built from warden_linux.cpp. It lies beside Quartet, or
// in libexec once installed.

#include "games/duel/arena/process_tree.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace quartet::duel::processTree {
namespace {

QString findWarden() {
    const QString here = QCoreApplication::applicationDirPath();
    QString path = QStandardPaths::findExecutable(
        "duel-warden", {here, here + "/" QUARTET_INSTALLED_HELPERS, here + "/../bin"});
    if (path.isEmpty()) {
        qWarning("duel-warden is missing from %s, so a bot's children may outlive its match",
                 qPrintable(here));
    }
    return path;
}

const QString& warden() {
    static const QString path = findWarden();
    return path;
}

} // namespace

void start(QProcess& process, const QString& program, const QStringList& arguments) {
    const QString path = program.contains('/') ? program : QStandardPaths::findExecutable(program);
    if (warden().isEmpty() || path.isEmpty()) {
        process.start(program, arguments);
    } else {
        const QString quartet = QString::number(QCoreApplication::applicationPid());
        process.start(warden(), QStringList{quartet, path} + arguments);
    }
}

void end(QProcess& process) {
    constexpr int patienceMs = 5000;
    if (process.state() == QProcess::Running && process.program() == warden()) {
        process.terminate();
        process.waitForFinished(patienceMs);
    }
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished(patienceMs);
    }
}

} // namespace quartet::duel::processTree
