#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace quartet {

class DatabaseError : public std::runtime_error {
public:
    enum class Fault {
        /// The file is fine, and trying again would not help.
        Statement,
        /// Another program holds the lock.
        Busy,
        /// It is full, read-only or failing.
        Disk,
        Damage,
        NewerVersion,
    };

    DatabaseError(Fault fault, const QString& cause)
        : std::runtime_error(cause.toStdString()), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// Like QSqlQuery::next(), but throws rather than take a failure for the last row.
bool advance(QSqlQuery& rows);

/// One SQLite connection, for use on the thread that opened it. Failures throw DatabaseError.
class Database {
public:
    /// How long a statement waits for another program's lock.
    static constexpr std::chrono::milliseconds patience{5000};

    /// `location` is a file name, a `file:` URI or `:memory:`.
    explicit Database(const QString& location);

    void setPatience(std::chrono::milliseconds time);

    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// The first column of every row.
    QStringList texts(const QString& sql);
    /// Returns the new row's id.
    qint64 insert(const QString& sql, const QVariantList& values);

    /// What `read` makes of each row.
    template <typename Read>
    auto select(const QString& sql, const QVariantList& values, Read read) {
        QList<std::invoke_result_t<Read, const QSqlQuery&>> all;
        for (QSqlQuery row = run(sql, values); advance(row);) {
            all << read(row);
        }
        return all;
    }

    /// Does all of `work` or, if it throws, none of it.
    void transaction(const std::function<void()>& work);

private:
    /// Qt keeps connections in a registry by name. Being declared first, this leaves it last.
    class Registration {
    public:
        Registration();
        ~Registration();
        Q_DISABLE_COPY_MOVE(Registration)

        const QString name;
    };

    Registration registration_;
    QSqlDatabase connection_;
};

/// Text to bind to a query. Never null, which SQLite would store as NULL.
inline QString sqlText(std::string_view text) {
    return text.empty() ? QString("") : QString::fromUtf8(text);
}

/// Such as "3,5,8", for a list that may be too long to bind.
QString sqlList(const QList<qint64>& numbers);

inline std::string textOf(const QSqlQuery& row, const QString& column) {
    return row.value(column).toString().toStdString();
}

} // namespace quartet
