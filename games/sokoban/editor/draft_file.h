#pragma once

#include "common/storage/data_folder.h"
#include "games/sokoban/editor/work.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace quartet::sokoban::editor {

struct LeftDraft;

/// One editor's unsaved work, under `drafts` in the data folder. While the object holds it, a lock
/// keeps other windows away. The file outlives the object, and the lock does not.
class DraftFile {
public:
    /// Touches nothing until it is written.
    explicit DraftFile(const DataFolder& folder, const QString& name = freshName());

    /// Takes hold of the drafts that nobody holds, oldest first.
    static QList<LeftDraft> claimLeftIn(const DataFolder& folder);

    /// Replaces the file whole or not at all. Returns false if it cannot.
    bool write(const Work& work);
    void remove();

private:
    static QString freshName();
    bool hold();
    /// Takes hold of it, if not.
    bool isHeldByAnother();

    QString path_;
    QLockFile lock_;
};

/// The draft of an editor that was never closed.
struct LeftDraft {
    std::shared_ptr<DraftFile> file;
    Work work;
    QDateTime written;
};

} // namespace quartet::sokoban::editor
