#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/writer.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

using namespace quartet::fuzzing;
using namespace quartet::sokoban;

namespace {

/// Form feeds part the input into the files of a folder: a level, its solution, and so on.
Source sourceOf(const QByteArray& bytes) {
    Source source;
    for (const QByteArray& part :
         bytes.startsWith('\f') ? bytes.sliced(1).split('\f') : QList{bytes}) {
        const qsizetype index = source.files.size();
        source.files.append(
            {QString::number(index / 2) + (index % 2 == 0 ? ".sok" : ".sol"), part});
    }
    return source;
}

/// A last byte that is a low control character chooses an encoding, as a player can.
QString encodingOf(const QByteArray& bytes) {
    static const QStringList offered = offeredEncodings();
    return bytes.isEmpty() ? QString() : offered.value(bytes.back() - 0x10);
}

bool playsAlike(const Entry& first, const Entry& second) {
    return first.key == second.key &&
           (!first.isPlayable() || (first.rows == second.rows &&
                                    std::ranges::equal(first.snapshots, second.snapshots, {},
                                                       &Snapshot::moves, &Snapshot::moves) &&
                                    std::ranges::equal(first.solutions, second.solutions, {},
                                                       &Solution::moves, &Solution::moves)));
}

void check(const Collection& collection) {
    for (const Entry& level : collection.levels) {
        require(level.isPlayable() ? level.board().key() == level.key : !level.problem.isEmpty(),
                "a level is playable, or says why not");
    }
    require(std::ranges::equal(collection.levels, readCollection(writeSok(collection)).levels,
                               playsAlike),
            "levels written as SOK read back the same");
    require(std::ranges::equal(collection.levels, readCollection(writeSlc(collection)).levels,
                               playsAlike),
            "levels written as SLC read back the same");
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = bytesOf(data, size);
    if (const auto read =
            unlessRefused([&] { return readSource(sourceOf(bytes), encodingOf(bytes)); })) {
        check(read->collection);
    }
    return 0;
}
