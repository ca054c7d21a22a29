#pragma once

#include "games/duel/arena/roster.h"

#include <QStandardItemModel>
#include <QWidget>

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
    /// Registers those source files that are not bots yet, and builds one after the other.
    void addSources(const QStringList& files);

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
    /// Shows the first of these bots and, if it is a source file, how its build goes.
    void welcome(const QStringList& names, const QString& advice = {});

    Store& store_;
    QList<OutsideBot> bots_;
    QStandardItemModel rows_;
    QTableView* table_;
    EmptyNote* emptyNote_;
    QStackedWidget* content_;
};

} // namespace quartet::duel
