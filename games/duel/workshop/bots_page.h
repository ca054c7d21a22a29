#pragma once

#include "common/ui/widgets/page_parts.h"

#include <QButtonGroup>

class QStackedWidget;

namespace quartet {
class Store;
}

namespace quartet::duel {

class RosterTab;

/// My Bots: where people register the bots that they write, test them, and hold tournaments.
/// It reads the store again whenever it is shown. The store must outlive it.
class BotsPage : public CentredPage {
    Q_OBJECT

public:
    explicit BotsPage(Store& store);

signals:
    /// For the id of a stored match.
    void watchRequested(qint64 match);

protected:
    void showEvent(QShowEvent* event) override;
    /// Source files become bots. Anything else is left to the window.
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(QWidget* content, const char* title);
    void showTab(QWidget* content);

    QHBoxLayout* header_;
    QButtonGroup tabs_;
    QStackedWidget* content_;
    RosterTab* roster_;
};

} // namespace quartet::duel
