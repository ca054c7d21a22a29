#pragma once

#include "common/platform/task.h"
#include "common/ui/medals/medal.h"
#include "common/ui/play/app_services.h"

#include <QCoreApplication>

namespace quartet {

/// The medals of one game, or of the whole suite, as one player has them.
struct MedalShelf {
    Q_DECLARE_TR_FUNCTIONS(quartet::MedalShelf)

public:
    struct Entry {
        Medal medal;
        MedalProgress progress;
        /// Earned, and not looked at on an earlier visit.
        bool isNew = false;

        /// The day on which it was earned, or else such as "7 / 10".
        QString status() const;
    };

    QString title{};
    QColor accent{};
    QList<Entry> entries{};

    qsizetype earned() const;
    /// Such as "Snake medals 3/10", with a dot if any is new.
    QString heading() const;
};

/// Finds the medals of whoever is signed in, in the background, while it is open.
class MedalCase : public QObject {
    Q_OBJECT

public:
    explicit MedalCase(const AppServices& services) : services_(services) {}

    /// Begins with that game's.
    void open(const GameModule& first);
    /// Lets that game's go first, if they are still to be found.
    void hurry(const GameModule& game);
    void close() { task_.cancel(); }

    MedalShelf shelfOf(const GameModule& game) const;
    MedalShelf suiteShelf() const;
    /// Such as "5 of 43 medals".
    QString summary() const;
    /// They stay new until the case is opened again.
    void markSeen(const MedalShelf& shelf) const;

signals:
    void changed();

private:
    void search(const GameModule& first);
    MedalShelf fill(MedalShelf shelf, const QList<Medal>& medals, const FeatRecord& record) const;
    QString seenKey() const;

    const AppServices& services_;
    qint64 profile_ = 0;
    /// By the ids of the games.
    std::map<std::string, FeatRecord> records_;
    QStringList seen_;
    Task task_;
};

} // namespace quartet
