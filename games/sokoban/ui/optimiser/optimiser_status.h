#pragma once

#include "games/sokoban/ui/optimiser/optimiser_task.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace quartet::sokoban {

/// Optimises a collection in the background, and tells of it in the window's status bar. It belongs
/// to the window, so it goes on whatever page is shown, and stops before the store closes.
class OptimiserStatus : public QStatusBar {
    Q_OBJECT

public:
    /// That of the main window that `page` is in. It is made when first needed, and starts hidden.
    static OptimiserStatus& of(const QWidget& page, Store& store);

    OptimiserTask& task() { return task_; }
    /// `title` is the collection's. The task must not be running.
    void start(const QString& title, QList<OptimiserJob> jobs, const OptimiserSettings& settings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    OptimiserStatus(Store& store, QWidget* window);

    void addToTotal(const Gain& gain);
    void refresh();

    struct Tally {
        QString title{};
        int jobs = 0;
        int done = 0;
        int improved = 0;
        /// Of those that are done, and of the one in hand.
        Gain total{};
        std::optional<Gain> current{};
    };

    Tally tally_;
    OptimiserTask task_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* button_;
};

} // namespace quartet::sokoban
