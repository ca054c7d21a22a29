#pragma once

#include "games/sokoban/editor/document.h"
#include "games/sokoban/levels/library.h"

#include <functional>
#include <map>

namespace quartet::sokoban::editor {

struct SaveChoice;

/// A level in one of the player's own collections, which Save replaces.
struct Origin {
    QString collectionId;
    int index = 0;
};

/// Knows what was last saved and where, and holds the dialogs that lead to saving.
class Saver : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// Dialogs open over `page`.
    Saver(Library& library, Document& document, Entry start, std::optional<Origin> origin,
          QString defaultAuthor, QWidget& page);

    const QString& title() const { return level_.title; }
    /// Empty until the level is in one of the player's own collections.
    const QString& collectionTitle() const { return collectionTitle_; }
    bool hasUnsavedWork() const;

    /// Those that would be saved with the board that has this key.
    QList<Solution> solutionsOf(const std::string& key) const;
    /// Keeps a solution that Check has found, unless the board has that one already.
    void keep(const std::string& key, Solution solution);

    /// Asks where only if the level has no place yet. Calls `then`, if given, on success.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void askToLeave(const Then& leave);
    /// Adds a copy of unsaved work to a collection kept for that. The work still counts as unsaved.
    void rescue();

signals:
    void saved(const QString& collectionId, int index);
    void solutionKept();

private:
    /// Returns why it failed, or nothing.
    std::optional<QString> write(const SaveChoice& choice);
    Entry levelFor(const SaveChoice& choice) const;
    QString collectionFor(const SaveChoice& choice);
    void settleAt(const Origin& origin);

    Library& library_;
    Document& document_;
    QWidget& page_;
    QString defaultAuthor_;
    /// As it was opened or last saved.
    Entry level_;
    Draft savedDraft_;
    /// A logout can be called off and tried again.
    std::optional<Draft> rescuedDraft_;
    /// By the key of their board, which undoing may bring back.
    std::map<std::string, Solution> found_;
    std::optional<Origin> origin_;
    QString collectionTitle_;
};

} // namespace quartet::sokoban::editor
