#include "games/sokoban/formats/zip.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/folder_listing.h"
#include "games/sokoban/formats/limits.h"

#include <QBuffer>
#include <QRegularExpression>

#include <map>
#include <memory>
#include <minizip/unzip.h>
#include <utility>

namespace quartet::sokoban {
namespace {

using Archive = std::unique_ptr<void, decltype(&unzClose)>;

struct Stated {
    QByteArray name;
    ZPOS64_T size = 0;
    unz64_file_pos place{};
};

[[noreturn]] void refuseAsDamaged() {
    refuse(FileMessages::tr("The zip archive is damaged."));
}

QBuffer& bufferOf(voidpf opaque) {
    return *static_cast<QBuffer*>(opaque);
}

/// The buffer must outlive the archive.
Archive open(QBuffer& buffer) {
    zlib_filefunc64_def access{};
    access.opaque = &buffer;
    access.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    access.zread_file = [](voidpf opaque, voidpf, void* target, uLong size) {
        const qint64 count =
            bufferOf(opaque).read(static_cast<char*>(target), static_cast<qint64>(size));
        return static_cast<uLong>(std::max<qint64>(0, count));
    };
    access.ztell64_file = [](voidpf opaque, voidpf) {
        return static_cast<ZPOS64_T>(bufferOf(opaque).pos());
    };
    access.zseek64_file = [](voidpf opaque, voidpf, ZPOS64_T offset, int origin) {
        QBuffer& bytes = bufferOf(opaque);
        const std::array bases{qint64{0}, bytes.pos(), bytes.size()}; // SET, CUR and END.
        const ZPOS64_T target =
            static_cast<ZPOS64_T>(bases.at(static_cast<std::size_t>(origin))) + offset;
        return std::cmp_less_equal(target, bytes.size()) && bytes.seek(static_cast<qint64>(target))
                   ? 0L
                   : -1L;
    };
    access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
    Archive archive(unzOpen2_64("", &access), unzClose);
    if (!archive) {
        refuseAsDamaged();
    }
    return archive;
}

/// Refuses by the sizes that the archive states, and no member is read beyond its own.
std::vector<Stated> listMembers(unzFile archive) {
    constexpr uLong longestName = 0xFFFF;
    QByteArray name(longestName + 1, '\0');
    std::vector<Stated> members;
    ZPOS64_T total = 0;
    for (int state = unzGoToFirstFile(archive); state != UNZ_END_OF_LIST_OF_FILE;
         state = unzGoToNextFile(archive)) {
        unz_file_info64 info{};
        if (state != UNZ_OK || unzGetCurrentFileInfo64(archive, &info, name.data(), longestName,
                                                       nullptr, 0, nullptr, 0) != UNZ_OK) {
            refuseAsDamaged();
        }
        members.push_back({name.constData(), info.uncompressed_size});
        unzGetFilePos64(archive, &members.back().place);
        total += info.uncompressed_size <= mostBytes ? info.uncompressed_size : 0;
        if (total > mostZipBytes || std::ssize(members) > mostZipMembers) {
            refuse(beyond(Limit::Zip));
        }
    }
    return members;
}

void read(unzFile archive, const Stated& stated, ZipMember& member) {
    if (stated.size > mostBytes) {
        member.fault = beyond(Limit::Bytes);
        return;
    }
    QByteArray bytes(static_cast<qsizetype>(stated.size), Qt::Uninitialized);
    // Closing compares the checksum.
    if (unzGoToFilePos64(archive, &stated.place) == UNZ_OK &&
        unzOpenCurrentFile(archive) == UNZ_OK &&
        unzReadCurrentFile(archive, bytes.data(), static_cast<unsigned>(stated.size)) ==
            bytes.size() &&
        unzCloseCurrentFile(archive) == UNZ_OK) {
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
    QBuffer buffer;
    buffer.setData(bytes);
    if (!buffer.open(QIODevice::ReadOnly)) {
        refuseAsDamaged();
    }
    const Archive archive = open(buffer);
    const std::vector<Stated> listed = listMembers(archive.get());
    QByteArray names;
    for (const Stated& stated : listed) {
        names += stated.name + '\n';
    }
    // One name is too short to guess from.
    const EncodingHints hints{.recorded = decodeText(names, {}).encoding};
    static const QRegularExpression hiddenOrFolder(R"((?:^|/)(?:\.[^./]|__MACOSX/|$))");
    std::multimap<std::pair<QString, QString>, ZipMember> sorted;
    for (const Stated& stated : listed) {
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
