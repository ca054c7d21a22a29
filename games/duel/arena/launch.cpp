#include "games/duel/arena/launch.h"

#include "games/duel/arena/source.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace quartet::duel {
namespace {

/// Such a program is nobody's bot, even if it is given by a path, as in a virtual environment.
bool isInterpreter(const QFileInfo& file) {
    static const QRegularExpression names(
        R"(^(py|pythonw?|pypy|javaw?|node|deno|bun|mono|dotnet|ruby|perl|php|lua|luajit|julia|)"
        R"((ba|da|z)?sh|env|nice|timeout|taskset)[\d.]*(\.exe)?$)");
    return names.match(file.fileName()).hasMatch();
}

/// Those up to the name of a Python module or a Java class. What follows is the bot's own business.
QStringList wordsThatLocate(const QString& command) {
    QStringList words;
    bool isJava = false;
    for (const QString& word : wordsOf(command)) {
        if (word == "-m" || (isJava && !word.startsWith('-') && QDir::isRelativePath(word))) {
            break;
        }
        isJava = isJava || QFileInfo(word).completeBaseName() == "java";
        words << word;
    }
    return words;
}

bool setsJavaHeap(const QString& argument) {
    return argument.startsWith("-Xmx");
}

/// What a memory limit leaves for the heap, beside the JVM itself.
int javaHeapMib(int memoryMib) {
    constexpr int forTheJvm = 64;
    return std::max(memoryMib - forTheJvm, memoryMib / 2);
}

} // namespace

QStringList wordsOf(const QString& command) {
    const QString whole = command.trimmed();
    return QDir::fromNativeSeparators(whole).contains('/') && QFileInfo(whole).isFile()
               ? QStringList{whole}
               : QProcess::splitCommand(command);
}

Launch launchOf(const QString& command) {
    const QStringList words = wordsOf(command);
    return {words.value(0), words.mid(1)};
}

Launch launchOf(const BotProgram& bot) {
    Launch launch = launchOf(bot.command);
    const QString named = folderNamedBy(bot.command);
    launch.folder = named.isEmpty() ? bot.folder : named;
    launch.memoryMib = bot.memoryMib;
    return launch;
}

Launch launchOf(const Entrant& entrant) {
    Launch launch = launchOf(entrant.program);
    if (entrant.isBuilt()) {
        const bool isJava = languageOf(launch.program) == Source::Language::Java;
        launch.program = entrant.built.words.first();
        launch.arguments = entrant.built.words.sliced(1);
        if (isJava) {
            launch.arguments.prepend(
                QString("-Xmx%1m").arg(javaHeapMib(entrant.program.memoryMib)));
        }
    }
    return launch;
}

QString pathOf(const Launch& launch) {
    return QDir::fromNativeSeparators(launch.program).contains('/')
               ? QFileInfo(launch.program).absoluteFilePath()
               : QStandardPaths::findExecutable(launch.program);
}

QProcessEnvironment environmentOf(const Launch& launch) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A JVM sizes its heap by the machine, and would pass the limit with mere garbage.
    if (launch.memoryMib && std::ranges::none_of(launch.arguments, setsJavaHeap)) {
        const QString name = "JAVA_TOOL_OPTIONS";
        const QString options =
            QString("-XX:+IgnoreUnrecognizedVMOptions -XX:MaxRAM=%1m -XX:MaxRAMPercentage=100 ")
                .arg(javaHeapMib(*launch.memoryMib));
        environment.insert(name, (options + environment.value(name)).trimmed());
    }
    return environment;
}

QString fileNamedBy(const QString& command) {
    for (const QString& word : wordsThatLocate(command)) {
        const QFileInfo file(word);
        if (file.isAbsolute() && file.isFile() && !isInterpreter(file)) {
            return word;
        }
    }
    return {};
}

QString folderNamedBy(const QString& command) {
    if (const QString file = fileNamedBy(command); !file.isEmpty()) {
        return QFileInfo(file).absolutePath();
    }
    for (const QString& word : wordsThatLocate(command)) {
        if (const QFileInfo folder(word); folder.isAbsolute() && folder.isDir()) {
            return folder.absoluteFilePath();
        }
    }
    return {};
}

} // namespace quartet::duel
