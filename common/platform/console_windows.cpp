// The C library would convert all text to a legacy code page, and add carriage returns.

#include "common/platform/console.h"

#include <span>
#include <windows.h>

// Only after windows.h.
#include <shellapi.h>

namespace quartet::console {
namespace {

HANDLE handleOf(Stream stream) {
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool writeToTerminal(HANDLE handle, const std::wstring& text) {
    DWORD written = 0;
    return WriteConsoleW(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) !=
           FALSE;
}

bool writeToFile(HANDLE handle, const std::string& bytes) {
    DWORD written = 0;
    return bytes.empty() || WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()),
                                      &written, nullptr) != FALSE;
}

std::errc lastError() {
    switch (GetLastError()) {
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return std::errc::broken_pipe;
    case ERROR_DISK_FULL:
        return std::errc::no_space_on_device;
    default:
        return std::errc::io_error;
    }
}

} // namespace

QStringList arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList list;
    for (const wchar_t* word : std::span(words, static_cast<std::size_t>(count))) {
        list << QString::fromWCharArray(word);
    }
    LocalFree(static_cast<void*>(words));
    return list;
}

bool isTerminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

std::error_code write(Stream stream, const QString& text) {
    HANDLE handle = handleOf(stream);
    // A program with a window has no console, and would otherwise fail without a word.
    if (GetFileType(handle) == FILE_TYPE_UNKNOWN && GetConsoleWindow() == nullptr) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Quartet",
                    stream == Stream::Errors ? MB_ICONERROR : MB_ICONINFORMATION);
        return {};
    }
    const bool isWritten = isTerminal(stream) ? writeToTerminal(handle, text.toStdWString())
                                              : writeToFile(handle, text.toStdString());
    return isWritten ? std::error_code() : std::make_error_code(lastError());
}

} // namespace quartet::console
