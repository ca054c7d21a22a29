#include "games/sokoban/formats/folder_listing.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace quartet::sokoban {
namespace {

namespace fs = std::filesystem;

/// By the bytes of their names.
std::map<QByteArray, fs::path> pathsIn(const fs::path& folder, fs::file_type wanted) {
    std::map<QByteArray, fs::path> paths;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            std::error_code brokenLink;
            if (entry.status(brokenLink).type() == wanted && !QFileInfo(entry.path()).isHidden()) {
                const std::u8string name = entry.path().filename().u8string();
                paths.emplace(QByteArray::fromStdString({name.begin(), name.end()}), entry.path());
            }
        }
    } catch (const fs::filesystem_error&) {
        refuse(FileMessages::tr("Cannot read the folder %1.")
                   .arg(QDir::toNativeSeparators(QFileInfo(folder).filePath())));
    }
    return paths;
}

QString freeName(const QString& wanted, const QSet<QString>& taken) {
    const QString fitting = storableName(wanted);
    QString name = fitting;
    for (int number = 2; taken.contains(name); ++number) {
        name = QString::number(number) + u' ' + fitting;
    }
    return name;
}

} // namespace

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

QString storableName(const QString& name) {
    constexpr qsizetype longest = 80;
    return name.right(longest);
}

std::vector<ListedFile> listFolder(const fs::path& folder, fs::file_type wanted) {
    const std::map<QByteArray, fs::path> paths = pathsIn(folder, wanted);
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

std::optional<ListedFile> FolderWalk::next() {
    while (!waiting_.empty()) {
        ListedFile folder = std::move(waiting_.front());
        waiting_.pop_front();
        if (std::error_code unread; visited_.insert(fs::canonical(folder.path, unread)).second) {
            const std::vector<ListedFile> below = listFolder(folder.path, fs::file_type::directory);
            waiting_.insert(waiting_.begin(), below.begin(), below.end());
            return folder;
        }
    }
    return std::nullopt;
}

} // namespace quartet::sokoban
