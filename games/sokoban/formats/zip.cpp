#include "games/sokoban/formats/zip.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/folder_listing.h"
#include "games/sokoban/formats/limits.h"

#include <QRegularExpression>

#include <map>
#include <memory>
#include <zip.h>

namespace quartet::sokoban {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive open(const QByteArray& bytes) {
    zip_source_t* source = zip_source_buffer_create(
        bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    Archive archive(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        refuse(FileMessages::tr("The zip archive is damaged."));
    }
    return archive;
}

/// Refuses by the sizes that the archive states, and no member is read beyond its own.
std::vector<zip_stat_t> listMembers(zip_t* archive) {
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > mostZipMembers) {
        refuse(beyond(Limit::Zip));
    }
    std::vector<zip_stat_t> members(static_cast<std::size_t>(count));
    zip_uint64_t total = 0;
    for (zip_uint64_t index = 0; zip_stat_t& member : members) {
        zip_stat_index(archive, index++, ZIP_FL_ENC_RAW, &member);
        total += member.size <= mostBytes ? member.size : 0;
    }
    if (total > mostZipBytes) {
        refuse(beyond(Limit::Zip));
    }
    return members;
}

void read(zip_t* archive, const zip_stat_t& stated, ZipMember& member) {
    if (stated.size > mostBytes) {
        member.fault = beyond(Limit::Bytes);
        return;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, stated.index, 0), zip_fclose);
    // Asking for a byte more reaches the end, where the checksum is compared.
    QByteArray bytes(static_cast<qsizetype>(stated.size) + 1, Qt::Uninitialized);
    if (file && zip_fread(file.get(), bytes.data(), stated.size + 1) == bytes.size() - 1 &&
        zip_fread(file.get(), &bytes.back(), 1) == 0) {
        bytes.chop(1);
        member.file.bytes = std::move(bytes);
    } else {
        member.fault = FileMessages::tr("It is damaged, locked, or packed in an unusual way.");
    }
}

} // namespace

bool isZip(const QByteArray& start) {
    return start.startsWith("PK\x03\x04");
}

QList<ZipMember> unzip(const QByteArray& bytes) {
    const Archive archive = open(bytes);
    const std::vector<zip_stat_t> listed = listMembers(archive.get());
    QByteArray names;
    for (const zip_stat_t& stated : listed) {
        names += QByteArray(stated.name) + '\n';
    }
    // One name is too short to guess from.
    const EncodingHints hints{.recorded = decodeText(names, {}).encoding};
    static const QRegularExpression hiddenOrFolder(R"((?:^|/)(?:\.[^./]|__MACOSX/|$))");
    std::multimap<std::pair<QString, QString>, ZipMember> sorted;
    for (const zip_stat_t& stated : listed) {
        const QString path = decodeText(stated.name, hints).text.replace(u'\\', u'/');
        if (!path.contains(hiddenOrFolder)) {
            ZipMember member{path.section(u'/', 0, -2), {storableName(path.section(u'/', -1)), {}}};
            read(archive.get(), stated, member);
            sorted.emplace(std::pair(member.folder, naturalSortKey(member.file.name)), member);
        }
    }
    QList<ZipMember> members;
    for (const auto& [order, member] : sorted) {
        members << member;
    }
    return members;
}

} // namespace quartet::sokoban
