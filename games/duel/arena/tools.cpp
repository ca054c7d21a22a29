#include "games/duel/arena/tools.h"

#include <QCoreApplication>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

#include <algorithm>

namespace quartet::duel::tools {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Tools)
};

struct Description {
    /// The usual one first.
    QStringList names;
    QString package;
};

Description describe(Tool tool) {
    switch (tool) {
    case Tool::CppCompiler:
        return {{"g++", "c++", "clang++"}, "g++"};
    case Tool::Python:
#ifdef Q_OS_WIN // There the other names may only lead to the Microsoft Store.
        return {{"py", "python", "python3"}, "python3"};
#else
        return {{"python3", "python"}, "python3"};
#endif
    case Tool::JavaCompiler:
        return {{"javac"}, "default-jdk-headless"};
    case Tool::Java:
        break;
    }
    return {{"java"}, "default-jdk-headless"};
}

bool isInstalled(const QString& name) {
    return !QStandardPaths::findExecutable(name).isEmpty();
}

QList<Tool> toolsFor(Source::Language language) {
    if (language == Source::Language::Java) {
        return {Tool::JavaCompiler, Tool::Java};
    }
    return {language == Source::Language::Cpp ? Tool::CppCompiler : Tool::Python};
}

} // namespace

QString nameOf(Tool tool) {
    const QStringList names = describe(tool).names;
    const auto installed = std::ranges::find_if(names, isInstalled);
    return installed != names.end() ? *installed : names.first();
}

std::optional<QString> lackOf(Source::Language language) {
    for (const Tool tool : toolsFor(language)) {
        if (const QString name = nameOf(tool); !isInstalled(name)) {
            return notInstalled(name, describe(tool).package);
        }
    }
    return std::nullopt;
}

QString notInstalled(const QString& name, const QString& package) {
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        return Tools::tr(
                   "The bot needs %1, which was not found. Install it, then start Quartet again.")
            .arg(name);
    }
    return Tools::tr("The bot needs %1, which is not installed. On Debian, install the package %2.")
        .arg(name, package);
}

} // namespace quartet::duel::tools
