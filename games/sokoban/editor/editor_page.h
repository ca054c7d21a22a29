#pragma once

#include "common/ui/full_page.h"
#include "games/sokoban/rules/board.h"

#include <optional>

namespace quartet::sokoban {

class Library;
struct Entry;

/// The level editor.
class EditorPage : public FullPage {
    Q_OBJECT

public:
    /// A level in one of the player's own collections, which Save replaces.
    struct Origin {
        QString collectionId;
        int index = 0;
    };
    /// Makes a playable board with its own keys, which stores nothing.
    using MakeTrial = std::function<QWidget*(const Board&)>;

    /// `start` may be unplayable. Without rows, it is a new level.
    EditorPage(Library& library, const Entry& start, std::optional<Origin> origin,
               const QString& defaultAuthor, MakeTrial makeTrial);

    QList<QAction*> menuActions() override;
    bool hasUnsavedWork() const override;
    void askToLeave(const std::function<void()>& leave) override;

signals:
    void saved(const QString& collectionId, int index);
};

} // namespace quartet::sokoban
