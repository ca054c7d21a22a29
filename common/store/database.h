#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <stdexcept>
#include <string_view>

namespace quartet {

class DatabaseError : public std::runtime_error {
public:
    explicit DatabaseError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// One SQLite connection, for use on the thread that opened it. Failures throw DatabaseError.
class Database {
public:
    /// `location` is a file name, a `file:` URI or `:memory:`.
    explicit Database(const QString& location);

    QSqlQuery run(const QString& sql, const QVariantList& values = {});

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

inline std::string textOf(const QSqlQuery& row, const QString& column) {
    return row.value(column).toString().toStdString();
}

} // namespace quartet
