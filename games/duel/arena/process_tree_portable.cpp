// Qt alone reaches the bot's own process, but not its children.

#include "games/duel/arena/process_tree.h"

namespace quartet::duel::processTree {

void start(QProcess& process, const QString& program, const QStringList& arguments) {
    process.start(program, arguments);
}

void end(QProcess& process) {
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace quartet::duel::processTree
