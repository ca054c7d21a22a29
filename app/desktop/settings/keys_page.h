#pragma once

#include "app/desktop/settings/key_table.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace quartet {

/// Where the player rebinds keys. A key may be given to two actions; both then show the conflict.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    /// `groups` lists every action, in the language of the moment.
    KeysPage(KeyMap& keys, std::function<QList<KeyGroup>()> groups);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    QString chosenId() const;
    /// Binds the next key that is pressed to the chosen action, after those in `kept`.
    void askForKey(const QList<BoundKey>& kept);
    void askToResetAll();
    QString conflictText() const;
    void refresh();

    KeyMap& keys_;
    KeyTableModel* model_;
    QTableView* table_;
    QLabel* note_;
    QPushButton* clear_ = nullptr;
    QPushButton* reset_ = nullptr;
};

} // namespace quartet
