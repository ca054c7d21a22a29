#include "games/sokoban/formats/gzip.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"

#include <QScopeGuard>

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace quartet::sokoban {
namespace {

constexpr QByteArrayView signature = "\x1F\x8B";

/// Passes the unpacked bytes to `take`, a piece at a time.
template <typename Take>
void inflateAll(const QByteArray& bytes, Take take) {
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, gzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    std::array<Bytef, 32'768> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            refuse(FileMessages::tr("The gzip file is damaged or cut short."));
        }
        take(QByteArrayView(piece.data(), stream.next_out));
        // Gzip files that were joined end to end make one file.
        if (status == Z_STREAM_END &&
            QByteArrayView(stream.next_in, stream.avail_in).startsWith(signature)) {
            status = inflateReset(&stream);
        }
    }
}

} // namespace

bool isGzip(const QByteArray& bytes) {
    return bytes.startsWith(signature);
}

QByteArray gunzip(const QByteArray& bytes) {
    // The size in the trailer can lie. Measuring first refuses a bomb without holding any of it.
    qsizetype size = 0;
    inflateAll(bytes, [&](QByteArrayView piece) {
        size += piece.size();
        if (size > mostBytes) {
            refuse(beyond(Limit::Bytes));
        }
    });
    QByteArray unpacked;
    unpacked.reserve(size);
    inflateAll(bytes, [&](QByteArrayView piece) { unpacked.append(piece); });
    return unpacked;
}

} // namespace quartet::sokoban
