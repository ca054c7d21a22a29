#pragma once

#include "common/platform/task.h"
#include "games/sokoban/editor/draft_file.h"
#include "games/sokoban/editor/saver.h"

#include <QTimer>

namespace quartet::sokoban::editor {

/// Keeps a copy of unsaved work on disk, in the background, until it is saved or given up.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    /// From the first change that is not on disk to its writing.
    static constexpr std::chrono::seconds delay{1};

    DraftKeeper(const DataFolder& folder, const Document& document, const Saver& saver,
                QObject& parent);
    ~DraftKeeper() override;

    /// Goes on in a file that was left behind. Only before anything has been written.
    void adopt(std::shared_ptr<DraftFile> file) { file_ = std::move(file); }
    /// Brings the file up to date, and waits for it.
    void flush();
    /// The next change tries again.
    bool hasFailed() const { return hasFailed_; }

signals:
    void failureChanged();

private:
    void noteChange();
    void update();
    void forget();
    void storeNow(std::optional<Work> work);
    /// Empty if nothing is worth keeping.
    std::optional<Work> unsavedWork() const;

    const Saver& saver_;
    std::shared_ptr<DraftFile> file_;
    QTimer timer_;
    /// Only its thread uses the file.
    Task writer_;
    bool hasFailed_ = false;
};

} // namespace quartet::sokoban::editor
