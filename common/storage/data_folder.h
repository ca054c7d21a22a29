#pragma once

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QString>

namespace quartet {

/// The folder that holds everything a player stores.
struct DataFolder {
    QString path;

    /// --data-dir, which both programs take.
    static QCommandLineOption option();

    /// From --data-dir, else QUARTET_DATA_DIR, else the system's place for application data.
    static DataFolder chosenBy(const QCommandLineParser& parser);

    QString databaseFile() const { return path + "/quartet.sqlite"; }
    QString settingsFile() const { return path + "/settings.ini"; }
    QString backupFolder() const { return path + "/backups"; }
    /// A path for a copy of the database, such as "quartet-LABEL-2.sqlite", that no file has yet.
    QString freeName(const QString& label) const;
};

} // namespace quartet
