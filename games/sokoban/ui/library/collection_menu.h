#pragma once

#include "games/sokoban/ui/sokoban_context.h"

#include <QObject>

class QMenu;

namespace quartet::sokoban {

/// What can be done with a whole collection.
class CollectionMenu : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    CollectionMenu(const SokobanContext& context, QWidget& page) : context_(context), page_(page) {}

    void fill(QMenu& menu, const Catalogue::Volume& volume);
    void claim(const QString& shelf);

signals:
    /// The library or the player's progress has to be read again.
    void changed();

private:
    void fillEncodings(QMenu& menu, const Library::Shelf& shelf);
    void addOptimiserEntry(QMenu& menu, const Catalogue::Volume& volume);
    void askToRemove(const Library::Shelf& shelf);
    void change(const std::function<void(Library&)>& work);

    const SokobanContext& context_;
    QWidget& page_;
};

} // namespace quartet::sokoban
