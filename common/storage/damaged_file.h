#pragma once

#include "common/storage/database.h"

#include <QSqlRecord>

#include <memory>
#include <optional>

namespace quartet {

/// Whether a database has no damage that can be seen. Throws if it cannot be read for another
/// reason.
bool isSound(Database& database);

/// Reads what can still be read of a damaged database, and changes nothing in it.
class DamagedFile {
public:
    using Keep = std::function<void(const QSqlRecord&)>;

    struct TableReport {
        bool isWhole = false;
        /// Of all the rows that the table had, if that is known.
        std::optional<QList<qint64>> rowids{};
    };

    explicit DamagedFile(const QString& file);

    /// Calls `read` with the database. Returns false if it has met damage.
    bool attempt(const std::function<void(Database&)>& read);

    /// Hands `keep` every readable row, some perhaps twice.
    TableReport readTable(const QString& table, const Keep& keep);

private:
    std::optional<QList<qint64>> rowidsInIndex(const QString& table);

    std::unique_ptr<Database> database_;
    qint64 size_;
};

} // namespace quartet
