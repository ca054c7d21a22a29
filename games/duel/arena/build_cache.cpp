#include "games/duel/arena/build_cache.h"

#include "games/duel/arena/process_tree.h"
#include "games/duel/arena/tools.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace quartet::duel {
namespace {

struct Build {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Build)
};

constexpr int daysKept = 30;
constexpr qsizetype mostMessageMib = 16;
/// In every build's folder; it is written whenever the build is asked for.
constexpr QStringView stamp = u"last-used";

[[noreturn]] void fail(const QString& cause) {
    throw InvalidData(cause.toStdString());
}

/// Of the recipe and of the compiler, whose next version may bring other libraries.
QString hashOf(const Recipe& recipe) {
    const QFileInfo compiler(QStandardPaths::findExecutable(recipe.buildCommand.first()));
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << recipe.files << recipe.buildCommand << compiler.canonicalFilePath()
           << compiler.lastModified().toSecsSinceEpoch();
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(12).toHex();
}

void write(const QString& path, const QString& text) {
    QFile file(path);
    QDir().mkpath(QFileInfo(path).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush()) {
        fail(Build::tr("“%1” cannot be written: %2").arg(path, file.errorString()));
    }
}

void markUsed(const QDir& build) {
    QFile file(build.filePath(stamp.toString()));
    if (file.open(QIODevice::WriteOnly)) {
        file.write("\n");
    }
}

/// Also what a build that was killed has left.
void removeUnused(const QDir& cache) {
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysKept);
    for (const QFileInfo& entry : cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo used(QDir(entry.filePath()).filePath(stamp.toString()));
        if (!entry.isSymLink() && used.exists() && used.lastModified() < limit) {
            QDir(entry.filePath()).removeRecursively();
        }
    }
}

/// What the command printed, if it failed.
std::optional<QString> run(const QStringList& command, const QString& folder,
                           const std::stop_token& stop) {
    constexpr int betweenLooksMs = 50;
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    processTree::start(process, {command.first(), command.sliced(1), folder});
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !stop.stop_requested() &&
           process.bytesAvailable() < mostMessageMib << 20) {
        process.waitForFinished(betweenLooksMs);
    }
    const bool hasEnded = process.state() == QProcess::NotRunning;
    processTree::end(process);
    if (process.error() == QProcess::FailedToStart) {
        return process.errorString();
    }
    if (hasEnded && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) {
        return std::nullopt;
    }
    const QByteArray bytes = process.readAll();
    QString messages = bytes.isValidUtf8() ? QString(bytes) : QString::fromLocal8Bit(bytes);
    // A tab would be escaped on its way to the terminal.
    return messages.remove('\r').replace('\t', ' ').trimmed();
}

QString explanationOf(const QString& messages, const Recipe& recipe) {
    QStringList lines{Build::tr("The bot could not be built.")};
    for (const Recipe::Library& library : recipe.libraries) {
        if (messages.contains(library.complaint)) {
            lines << tools::notInstalled(library.name, library.package);
        }
    }
    lines << (messages.isEmpty() ? Build::tr("The compiler failed without a message.") : messages);
    return lines.join('\n');
}

void buildInto(const QString& folder, const Recipe& recipe, const std::stop_token& stop) {
    const QString cache = QFileInfo(folder).path();
    QDir().mkpath(cache);
    const QTemporaryDir draft(cache + "/draft-XXXXXX");
    if (!draft.isValid()) {
        fail(Build::tr("“%1” cannot be written: %2").arg(cache, draft.errorString()));
    }
    markUsed(draft.path());
    for (const auto& [path, text] : recipe.files.asKeyValueRange()) {
        write(draft.filePath(path), text);
    }
    if (const auto messages = run(recipe.buildCommand, draft.path(), stop)) {
        fail(stop.stop_requested() ? Build::tr("The build was stopped.")
                                   : explanationOf(*messages, recipe));
    }
    // If another job was first, its build is as good.
    if (!QDir().rename(draft.path(), folder) && !QFileInfo(folder).isDir()) {
        fail(Build::tr("The folder “%1” cannot be made.").arg(folder));
    }
}

} // namespace

QString cachedBuild(const Recipe& recipe, const QString& cache, const std::stop_token& stop) {
    QString folder = QDir(cache).absoluteFilePath(hashOf(recipe));
    if (!QFileInfo(folder).isDir()) {
        buildInto(folder, recipe, stop);
        removeUnused(cache);
    }
    markUsed(folder);
    return folder;
}

} // namespace quartet::duel
