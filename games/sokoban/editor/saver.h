#pragma once

#include "games/sokoban/editor/document.h"
#include "games/sokoban/editor/work.h"
#include "games/sokoban/levels/library.h"

#include <functional>
#include <map>

namespace quartet::sokoban::editor {

struct SaveChoice;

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
    Work work() const;

    /// Those that would be saved with this board.
    QList<Solution> solutionsOf(const Entry& level) const;
    /// Keeps a new solution of a playable board, in place of the last one found with that title.
    void keep(const Entry& level, const Solution& solution);

    /// Asks where only if the level has no place yet. Calls `then`, if given, on success.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void askToLeave(const Then& leave);

signals:
    void saved(const QString& collectionId, int index);
    void solutionKept();
    /// The player has chosen to give up the unsaved work.
    void discarded();

private:
    /// Throws InvalidData.
    void write(const SaveChoice& choice);
    /// Explains a failure, and offers to keep both levels if another window has changed this one.
    void writeAtOrigin(const SaveChoice& choice, const Then& then);
    QList<Solution> foundFor(const Entry& level) const;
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
    /// By the shape of their board, which undoing may bring back.
    std::map<std::uint64_t, QList<Solution>> found_;
    std::optional<Origin> origin_;
    QString collectionTitle_;
};

} // namespace quartet::sokoban::editor
