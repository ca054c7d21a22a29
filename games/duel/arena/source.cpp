#include "games/duel/arena/source.h"

#include "common/core/invalid_data.h"
#include "common/storage/cause.h"
#include "common/storage/whole_file.h"
#include "games/duel/arena/launch.h"
#include "games/duel/arena/user_file.h"
#include "games/shared/text/decoding.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace quartet::duel {
namespace {

struct SourceFile {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::SourceFile)
};

/// The system cannot run a script whose first line ends as on Windows.
bool runsByItself(const QString& word) {
    constexpr qint64 longestFirstLine = 256;
    const QFileInfo info(QFileInfo::exists(word) ? word : QStandardPaths::findExecutable(word));
    QFile file(info.filePath());
    if (!info.isFile() || !info.isExecutable() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray line = file.readLine(longestFirstLine);
    return line.startsWith("#!") && !line.contains('\r');
}

[[noreturn]] void reject(const QString& file, const QString& cause) {
    throw InvalidData(SourceFile::tr("“%1” cannot be read: %2")
                          .arg(QDir::toNativeSeparators(file), cause)
                          .toStdString());
}

} // namespace

std::optional<Source::Language> languageOf(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix == "cpp" || suffix == "cc" || suffix == "cxx") {
        return Source::Language::Cpp;
    }
    if (suffix == "py") {
        return Source::Language::Python;
    }
    return suffix == "java" ? std::optional(Source::Language::Java) : std::nullopt;
}

std::optional<Source> sourceNamedBy(const QString& command) {
    const QStringList words = wordsOf(command);
    const auto language = words.size() == 1 ? languageOf(words.first()) : std::nullopt;
    if (!language || runsByItself(words.first())) {
        return std::nullopt;
    }
    return Source{QDir::cleanPath(QFileInfo(words.first()).absoluteFilePath()), *language};
}

QString readSource(const QString& file) {
    constexpr qint64 mostMebibytes = 16;
    // Opening a pipe would block.
    if (!QFileInfo(file).isFile()) {
        reject(file, SourceFile::tr("there is no such file"));
    }
    try {
        // Both sites are Chinese, and so is the code page of what is not Unicode.
        return decodeText(readWholeFile(file, mostMebibytes), {.recorded = "GB18030"}).text;
    } catch (const InvalidData& error) {
        reject(file, causeOf(error));
    }
}

} // namespace quartet::duel
