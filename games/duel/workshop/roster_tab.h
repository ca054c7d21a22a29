#pragma once

#include "common/platform/task.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/starter.h"

#include <QStandardItemModel>
#include <QWidget>

#include <list>

class QStackedWidget;
class QTableView;

namespace quartet {
class EmptyNote;
}

namespace quartet::duel {

/// The list of registered bots, and the means to add, change and remove them.
class RosterTab : public QWidget {
    Q_OBJECT

public:
    explicit RosterTab(Store& store);

    void createBot();

signals:
    void testRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeList();
    void reload();
    void showBot(const QString& name);
    OutsideBot chosenBot() const;

    void edit(const OutsideBot& bot);
    void removeChosen();
    void testChosen();
    void welcome(const QString& name, const Starter& starter);

    Store& store_;
    QList<OutsideBot> bots_;
    QStandardItemModel rows_;
    QTableView* table_;
    EmptyNote* emptyNote_;
    QStackedWidget* content_;
    /// One each, since a bot may be created while another is still being built.
    std::list<Task> builds_;
};

} // namespace quartet::duel
