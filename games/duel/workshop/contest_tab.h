#pragma once

#include "common/platform/task.h"
#include "common/storage/store.h"
#include "common/ui/theme/theme.h"
#include "games/duel/arena/tournament.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace quartet::duel {

class ContestOptions;
class Warning;

/// The frame of a tab in which bots play many games: the options on top, the players and Start on
/// the left, and the results on the right. The games go on while it is hidden.
class ContestTab : public QWidget {
    Q_OBJECT

protected:
    static constexpr int setupWidth = 26 * Theme::spacing;

    /// All that the work in the background may touch.
    struct Worker {
        Store& store;
        std::stop_source stop;
        /// Runs a report on the window's thread, even after a stop.
        std::function<void(Task::Report)> post;
        /// Plays, and has the tab warn of any forfeit.
        std::function<void(const Tournament&, const GameObserver&, const QSet<qint64>& finished)>
            play;
    };

    /// Where the tab has got to.
    struct State {
        QString text;
        /// The share of the games that has been played, for a tab that knows how many it needs.
        std::optional<double> progress{};
        bool canStart = true;
    };

    explicit ContestTab(Store& store) : store_(store) {}

    /// To be called once. `extra` goes at the end of the line that tells the state.
    void arrange(QLayout* firstOption, QLayout* players, QLayout* results,
                 QWidget* extra = nullptr);

    Store& store() { return store_; }
    const ContestOptions& options() const { return *options_; }
    bool isRunning() const { return task_.isRunning(); }

    /// Does the work in the background, and explains the InvalidData that it throws.
    void run(std::function<void(Worker&)> work);
    /// Stays above any warning of a forfeit.
    void warn(const QString& notice) { notice_ = notice; }
    void forgetWarnings();
    virtual void showState();
    void showEvent(QShowEvent* event) override;

private:
    /// Throws InvalidData.
    virtual void start() = 0;
    /// Reads the store again, and words everything anew.
    virtual void reload() = 0;
    virtual State state() const = 0;

    QWidget* makeSetup(QLayout* players);
    Worker workerFor(const std::stop_source& stop, const std::stop_token& closing);

    Store& store_;
    QString notice_;
    /// The latest of these games.
    std::optional<std::pair<Entrant, Fault>> forfeit_;

    ContestOptions* options_ = nullptr;
    QWidget* players_ = nullptr;
    QPushButton* start_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* status_ = nullptr;
    Warning* warning_ = nullptr;
    /// Not the task's own, which would drop the reports of games that are already stored.
    std::stop_source stop_;
    Task task_;
};

} // namespace quartet::duel
