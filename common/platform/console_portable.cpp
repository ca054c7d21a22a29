#include "common/platform/console.h"

#include <cerrno>
#include <cstdio>
#include <unistd.h>

namespace quartet::console {
namespace {

std::FILE* fileOf(Stream stream) {
    return stream == Stream::Output ? stdout : stderr;
}

} // namespace

QStringList arguments(int argc, char** argv) {
    return {argv, argv + argc};
}

bool isTerminal(Stream stream) {
    return isatty(fileno(fileOf(stream))) != 0;
}

std::error_code write(Stream stream, const QString& text) {
    const std::string bytes = text.toStdString();
    if (std::fwrite(bytes.data(), 1, bytes.size(), fileOf(stream)) == bytes.size() &&
        std::fflush(fileOf(stream)) == 0) {
        return {};
    }
    return {errno, std::generic_category()};
}

} // namespace quartet::console
