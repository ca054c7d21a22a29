#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/full_page.h"

class QBoxLayout;
class QLabel;
class QListWidget;

namespace quartet {

/// What the pages for hosting and joining share: a bar, and a list under a line about how it
/// stands.
class NetworkPage : public FullPage {
    Q_OBJECT

protected:
    NetworkPage(const GameModule& game, AppServices services);

    const GameModule& game() const { return game_; }
    const AppServices& services() const { return services_; }
    /// What the other end is to call the player.
    QString ownName() const { return GameModule::personName(services_.signedIn); }

    QListWidget& list() { return *list_; }
    /// Under the list.
    QBoxLayout& buttons() { return *buttons_; }
    void setTexts(const QString& heading, const QString& note);
    /// A screen reader speaks it if it is new.
    void setStatus(const QString& status);
    /// Each entry is a text and a key. The one that is current stays so. If it has gone, none is,
    /// so that a key that was meant for it does not hit another.
    void fillList(const QList<std::pair<QString, QString>>& entries);
    /// Empty if there is none.
    QString currentKey() const;

signals:
    /// Enter or a double click on the current entry.
    void entryChosen();

private:
    const GameModule& game_;
    AppServices services_;
    QLabel* heading_;
    QLabel* note_;
    QLabel* status_;
    QListWidget* list_;
    QBoxLayout* buttons_;
};

} // namespace quartet
