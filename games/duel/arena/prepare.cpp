#include "games/duel/arena/prepare.h"

#include "games/duel/arena/botzone.h"
#include "games/duel/arena/build_cache.h"
#include "games/duel/arena/launch.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace quartet::duel {
namespace {

Recipe recipeFor(const Source& source, Protocol protocol) {
    switch (source.language) {
    case Source::Language::Cpp:
        return cppRecipe(source.file);
    case Source::Language::Python:
        return pythonRecipe(source.file);
    case Source::Language::Java:
        break;
    }
    return javaRecipe(source.file, protocol);
}

bool mentions(const Recipe& recipe, const QString& pattern) {
    const QRegularExpression expression(pattern);
    return std::ranges::any_of(recipe.files,
                               [&](const QString& text) { return text.contains(expression); });
}

} // namespace

std::optional<QString> prepare(Entrant& entrant, const std::stop_token& stop) {
    entrant.built = {};
    if (!entrant.isOutside()) {
        return std::nullopt;
    }
    const std::optional<Source> source = sourceNamedBy(entrant.program.command);
    if (auto reason = refusal(entrant.program); reason || !source) {
        return reason;
    }
    Recipe recipe;
    try {
        recipe = recipeFor(*source, entrant.program.protocol);
        entrant.built = {recipe.runCommand(cachedBuild(recipe, entrant.buildFolder, stop)),
                         mentions(recipe, QString::fromLatin1(botzone::keepRunningLine))};
    } catch (const InvalidData& error) {
        QString problem = QString::fromUtf8(error.what());
        return recipe.copyInMessages.isEmpty()
                   ? problem
                   : problem.replace(QDir::toNativeSeparators(recipe.copyInMessages),
                                     QDir::toNativeSeparators(source->file));
    }
    // On the site this folder is always there, so a bot that writes into it does not make it.
    if (mentions(recipe, R"(["'](\./)?data/)")) {
        QFileInfo(source->file).dir().mkdir("data");
    }
    return std::nullopt;
}

QString fingerprintOf(const BotProgram& program) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const std::optional<Source> source = sourceNamedBy(program.command);
    if (source && source->language == Source::Language::Cpp) {
        try {
            hash.addData(cppRecipe(source->file).files.values().join(QString()).toUtf8());
        } catch (const InvalidData&) {
            return {};
        }
    } else {
        QFile file(fileNamedBy(program.command));
        if (!file.exists() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
            return {};
        }
    }
    return hash.result().toHex();
}

} // namespace quartet::duel
