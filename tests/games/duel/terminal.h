#pragma once

#include "common/storage/data_folder.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/ctrl_c.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace quartet::testing {

/// Runs `quartet-cli duel ...` in a folder of its own.
struct Terminal {
    void start(QProcess& process, const QStringList& arguments) const {
        allowCtrlC(process);
        process.setWorkingDirectory(folder.path());
        process.start(CLI_PROGRAM, QStringList{"--data-dir", data.path, "duel"} + arguments);
    }

    Output run(const QStringList& arguments, const QByteArray& input = {}) const {
        QProcess process;
        start(process, arguments);
        return outputOf(process, input);
    }

    Output type(const QString& line) const { return run(QProcess::splitCommand(line)); }

    QTemporaryDir folder;
    DataFolder data{folder.filePath("data")};
};

/// With the scripted bot as `dud.exe`. Without a script it forfeits every game at once.
struct DudTerminal : Terminal {
    DudTerminal() { copyScriptedBot(folder.filePath("dud.exe")); }
};

} // namespace quartet::testing
