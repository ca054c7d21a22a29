#pragma once

#include "tests/support/ctrl_c.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace quartet::testing {

/// Runs `quartet-cli sokoban ...` in a folder that holds `set.sok`.
struct Terminal {
    Terminal() {
        writeFile(folder.filePath("set.sok"), "Author: Ada\n\n"
                                              "One\n######\n#@$ .#\n######\nSolution\n2r\n\n"
                                              "Two\n####\n#$.#\n####\n\n"
                                              "Three\n#####\n#@$.#\n#####\nSolution\nl\n");
    }

    void start(QProcess& process, const QString& line) const {
        allowCtrlC(process);
        process.setWorkingDirectory(folder.path());
        process.start(CLI_PROGRAM, QProcess::splitCommand("--data-dir data sokoban " + line));
    }

    Output type(const QString& line, const QByteArray& input = {}) const {
        QProcess process;
        start(process, line);
        return outputOf(process, input);
    }

    QTemporaryDir folder;
};

} // namespace quartet::testing
