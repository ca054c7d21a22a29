#include "common/platform/file_identity.h"

#include <QDir>

#include <windows.h>

namespace quartet {

/// Not its time of birth, which Windows hands on to a new file of the same name.
quint64 identityOf(const QString& path) {
    HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return 0;
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    return quint64{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow;
}

} // namespace quartet
