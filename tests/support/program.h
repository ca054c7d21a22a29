#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace quartet::testing {

/// Generous, for a busy machine or a build with sanitizers.
inline constexpr int programPatienceMs = 200'000;

/// What a program left behind.
struct Output {
    /// Negative if it crashed or hung.
    int status = 0;
    QString out;
    QString error;

    /// One for each line that `--json` has printed.
    QList<QJsonObject> lines() const {
        QList<QJsonObject> objects;
        for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
            objects << QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return objects;
    }
};

/// Gives a process that has been started its input, and waits for its end.
inline Output outputOf(QProcess& process, const QByteArray& input = {}) {
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(programPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// `arguments` are split into words as a shell would.
inline Output outputOf(const QString& program, const QString& arguments) {
    QProcess process;
    process.start(program, QProcess::splitCommand(arguments));
    return outputOf(process);
}

} // namespace quartet::testing
