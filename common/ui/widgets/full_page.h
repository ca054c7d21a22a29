#pragma once

#include <QWidget>

#include <functional>

namespace quartet {

class Bar;
class KeyMap;

/// A page with a bar of its own, laid over whatever is on screen until the player goes back.
class FullPage : public QWidget {
    Q_OBJECT

public:
    /// For the Game menu.
    virtual QList<QAction*> menuActions() { return {}; }

    virtual bool hasUnsavedWork() const { return false; }
    /// Called before the page is closed with unsaved work. It asks the player, and calls `leave`
    /// once the work is saved or given up.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
    /// Called when the program may end before the player can be asked. It keeps a copy of the work.
    virtual void rescueWork() {}

signals:
    void backRequested();

protected:
    using Titles = std::pair<QString, QString>;

    /// A bar with the way back, and one title over another that are made anew in each language.
    Bar* makeBackBar(KeyMap& keys, const std::function<Titles()>& titles);
};

} // namespace quartet
