#include "games/duel/arena/recipe.h"
#include "games/duel/arena/tools.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace quartet::duel {
namespace {

bool hasAvx() {
#if defined(Q_PROCESSOR_X86) && defined(Q_CC_GNU)
    return __builtin_cpu_supports("avx");
#else
    return false;
#endif
}

QStringList headersIn(const QString& text) {
    static const QRegularExpression include(R"(^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+))",
                                            QRegularExpression::MultilineOption);
    QStringList headers;
    for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        headers << match.captured(1);
    }
    return headers;
}

/// A copy that the writer keeps beside the source is not on the site, so it is not used here.
bool comesFromTheSite(const QString& header) {
    return header == "jsoncpp/json.h" || header == "nlohmann/json.hpp";
}

/// The copies lie as the originals do, so that they find each other.
QString copyOf(const QString& file) {
    return "source/" + QString(file).remove(':');
}

/// Makes the compiler's messages name the original.
QString lineDirective(QString file) {
    return "#line 1 \"" + file.replace('\\', R"(\\)").replace('"', R"(\")") + "\"\n";
}

/// Adds the file and the local headers that it reaches. Returns the names of all other headers.
QStringList addWithHeaders(const QString& source, Recipe& recipe) {
    QStringList others;
    QStringList files{source};
    for (qsizetype next = 0; next < files.size(); ++next) {
        const QString file = files.at(next);
        const QString text = readSource(file);
        recipe.files.insert(copyOf(file), lineDirective(file) + text + '\n');
        for (const QString& header : headersIn(text)) {
            const QString path = QDir::cleanPath(QFileInfo(file).dir().filePath(header));
            // A program called "queue" is no header.
            const bool isLocal = QFileInfo(path).isFile() && text.contains('"' + header + '"');
            if (comesFromTheSite(header) || !isLocal) {
                others << header;
            } else if (!files.contains(path)) {
                files << path;
            }
        }
    }
    return others;
}

/// GCC and Clang both follow the bare name of a header that they lack with a colon or a quote.
Recipe::Library library(const QString& name, const QString& package, const QString& header) {
    return {name, package,
            QRegularExpression(R"((?<![\w/]))" + QRegularExpression::escape(header) + "[:：']")};
}

} // namespace

Recipe cppRecipe(const QString& file) {
    Recipe recipe;
    const QStringList headers = addWithHeaders(file, recipe);
    recipe.files.insert("include/jsoncpp/json.h", "#include <json/json.h>\n");
    recipe.buildCommand = {tools::nameOf(tools::Tool::CppCompiler), "-O2", "-D_BOTZONE_ONLINE"};
    if (hasAvx()) {
        recipe.buildCommand << "-mavx";
    }
    recipe.buildCommand << "-pthread" << "-Iinclude" << "-I/usr/include/jsoncpp" << "-o"
                        << "bot.exe" << "-x" << "c++" << copyOf(file);
    if (std::ranges::any_of(headers, [](const QString& header) {
            return header.startsWith("jsoncpp/") || header.startsWith("json/");
        })) {
        recipe.buildCommand << "-ljsoncpp";
    }
    // Windows needs the suffix, and no other system minds it.
    recipe.runCommand = [](const QString& folder) { return QStringList{folder + "/bot.exe"}; };
    recipe.libraries = {library("jsoncpp", "libjsoncpp-dev", "json/json.h"),
                        library("nlohmann/json", "nlohmann-json3-dev", "nlohmann/json.hpp")};
    return recipe;
}

} // namespace quartet::duel
