#include "games/duel/arena/java_outline.h"
#include "games/duel/arena/recipe.h"
#include "games/duel/arena/tools.h"

#include <QCoreApplication>
#include <QDir>

namespace quartet::duel {
namespace {

struct JavaSource {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::JavaSource)
};

/// Debian's org.json.simple, and the user's class path for where that lies elsewhere.
QString classPathAfter(const QString& classes) {
    QStringList entries{classes, "/usr/share/java/json-simple.jar",
                        qEnvironmentVariable("CLASSPATH")};
    entries.removeAll(QString());
    return entries.join(QDir::listSeparator());
}

QString classToStart(const JavaOutline& outline, Protocol protocol) {
    QString name = protocol == Protocol::Botzone ? "Main" : "Bot";
    if (!outline.types.contains(name)) {
        name = outline.publicType.isEmpty() ? outline.types.value(0, name) : outline.publicType;
    }
    return outline.package.isEmpty() ? name : outline.package + '.' + name;
}

QString botInterfaceIn(const QString& package) {
    return (package.isEmpty() ? QString() : "package " + package + ";\n") +
           "public interface BotInterface { Integer nextMove(String input); }\n";
}

} // namespace

Recipe javaRecipe(const QString& file, Protocol protocol) {
    const QString text = readSource(file);
    const JavaOutline outline = outlineOf(text);
    if (outline.types.isEmpty()) {
        throw InvalidData(JavaSource::tr("“%1” declares no class.")
                              .arg(QDir::toNativeSeparators(file))
                              .toStdString());
    }
    Recipe recipe;
    recipe.copyInMessages =
        "source/" + (outline.publicType.isEmpty() ? "Main" : outline.publicType) + ".java";
    recipe.files.insert(recipe.copyInMessages, text);
    for (const QString& package : outline.botInterfacePackages) {
        recipe.files.insert("course." + package + "/BotInterface.java", botInterfaceIn(package));
    }
    QStringList start{classToStart(outline, protocol)};
    if (protocol == Protocol::KingOfBots) {
        recipe.files.insert("host/KingOfBotsHost.java", readSource(":/bots/KingOfBotsHost.java"));
        start.prepend("KingOfBotsHost");
    }
    // The -J options are for the compiler's own JVM: quick to start, and plain in its messages.
    recipe.buildCommand = QStringList{tools::nameOf(tools::Tool::JavaCompiler),
                                      "-J-XX:TieredStopAtLevel=1",
                                      "-J-Duser.language=en",
                                      "-encoding",
                                      "UTF-8",
                                      "-nowarn",
                                      "-proc:none",
                                      "-Xmaxerrs",
                                      "100000",
                                      "-cp",
                                      classPathAfter("."),
                                      "-d",
                                      "."} +
                          recipe.files.keys();
    // The other collectors take memory, and time on other threads, that counts against the bot.
    recipe.runCommand = [start](const QString& folder) {
        return QStringList{tools::nameOf(tools::Tool::Java),
                           "-XX:+UseSerialGC",
                           "-XX:-UsePerfData",
                           "-Dfile.encoding=UTF-8",
                           "-cp",
                           classPathAfter(folder)} +
               start;
    };
    recipe.libraries = {{"org.json.simple", "libjson-simple-java",
                         QRegularExpression(R"(package org\.json\.simple(\.parser)? does not)")}};
    return recipe;
}

} // namespace quartet::duel
