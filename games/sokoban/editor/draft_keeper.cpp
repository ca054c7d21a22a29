#include "games/sokoban/editor/draft_keeper.h"

namespace quartet::sokoban::editor {
namespace {

/// The job for the writer, which tells whether it worked.
auto storing(std::shared_ptr<DraftFile> file, std::optional<Work> work) {
    return [file = std::move(file), work = std::move(work)](const std::stop_token& superseded) {
        if (superseded.stop_requested()) {
            return true;
        }
        if (work) {
            return file->write(*work);
        }
        file->remove();
        return true;
    };
}

} // namespace

DraftKeeper::DraftKeeper(const DataFolder& folder, const Document& document, const Saver& saver,
                         QObject& parent)
    : QObject(&parent), saver_(saver), file_(std::make_shared<DraftFile>(folder)), timer_(this) {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    timer_.callOnTimeout(this, &DraftKeeper::update);
    connect(&document, &Document::changed, this, &DraftKeeper::noteChange);
    connect(&saver, &Saver::solutionKept, this, &DraftKeeper::noteChange);
    connect(&saver, &Saver::saved, this, &DraftKeeper::forget);
    connect(&saver, &Saver::discarded, this, &DraftKeeper::forget);
}

DraftKeeper::~DraftKeeper() {
    if (timer_.isActive() || writer_.isRunning() || hasFailed_) {
        flush();
    }
}

/// A running timer is left alone, or steady drawing would put the writing off for good.
void DraftKeeper::noteChange() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

std::optional<Work> DraftKeeper::unsavedWork() const {
    Work work = saver_.work();
    const bool isWorthKeeping = saver_.hasUnsavedWork() && !work.draft.bounds().isEmpty();
    return isWorthKeeping ? std::optional(std::move(work)) : std::nullopt;
}

void DraftKeeper::update() {
    writer_.start(storing(file_, unsavedWork()), [this](bool hasWorked) {
        if (std::exchange(hasFailed_, !hasWorked) != !hasWorked) {
            emit failureChanged();
        }
    });
}

void DraftKeeper::flush() {
    storeNow(unsavedWork());
}

void DraftKeeper::forget() {
    storeNow(std::nullopt);
}

void DraftKeeper::storeNow(std::optional<Work> work) {
    timer_.stop();
    hasFailed_ = !writer_.start(storing(file_, std::move(work))).result();
    writer_.cancel(); // Or it would count as running until the event loop has heard of its end.
}

} // namespace quartet::sokoban::editor
