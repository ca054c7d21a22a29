#include "games/sokoban/formats/folder_listing.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace quartet::sokoban {
namespace {

namespace fs = std::filesystem;

/// Sorts as numbers do. QCollator would make the order, and so the levels' numbers, depend on the
/// locale, and has no numeric mode in the C locale.
QString naturalSortKey(const QString& name) {
    constexpr qsizetype numberWidth = 20;
    static const QRegularExpression part(R"((\d+)|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : part.globalMatch(name.toCaseFolded())) {
        key += match.hasCaptured(1) ? match.captured().rightJustified(numberWidth, u'0')
                                    : match.captured();
    }
    return key;
}

/// By the bytes of their names.
std::map<QByteArray, fs::path> pathsIn(const QDir& folder) {
    std::map<QByteArray, fs::path> paths;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.filesystemPath())) {
            std::error_code brokenLink;
            if (entry.is_regular_file(brokenLink) && !QFileInfo(entry.path()).isHidden()) {
                const std::u8string name = entry.path().filename().u8string();
                paths.emplace(QByteArray::fromStdString({name.begin(), name.end()}), entry.path());
            }
        }
    } catch (const fs::filesystem_error&) {
        refuse(FileMessages::tr("Cannot read the folder %1.")
                   .arg(QDir::toNativeSeparators(folder.path())));
    }
    return paths;
}

/// The library stores a copy under this name, so it must be free, and fit a file system in UTF-8.
QString freeName(const QString& wanted, const QSet<QString>& taken) {
    constexpr qsizetype longest = 80;
    const QString fitting = wanted.right(longest);
    QString name = fitting;
    for (int number = 2; taken.contains(name); ++number) {
        name = QString::number(number) + u' ' + fitting;
    }
    return name;
}

} // namespace

std::vector<ListedFile> listFiles(const QDir& folder) {
    const std::map<QByteArray, fs::path> paths = pathsIn(folder);
    QSet<QString> taken;
    QByteArray legacyNames;
    for (const auto& [bytes, path] : paths) {
        if (bytes.isValidUtf8()) {
            taken << QString::fromUtf8(bytes);
        } else {
            legacyNames += bytes + '\n';
        }
    }
    // One name is too short to guess from.
    const EncodingHints hints{.recorded = decodeText(legacyNames, {}).encoding};

    std::map<std::pair<QString, QString>, fs::path> sorted;
    for (const auto& [bytes, path] : paths) {
        const QString name = bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                                                 : freeName(decodeText(bytes, hints).text, taken);
        taken << name;
        sorted.emplace(std::pair(naturalSortKey(name), name), path);
    }
    std::vector<ListedFile> files;
    files.reserve(sorted.size());
    for (const auto& [key, path] : sorted) {
        files.push_back({key.second, path});
    }
    return files;
}

} // namespace quartet::sokoban
