#include "common/storage/store.h"

namespace quartet {

Store::Store(DataFolder folder, Schema schema)
    : folder_(std::move(folder)), schema_(std::move(schema)) {
    opening_ = openingPromise_.future();
    openingPromise_.start();
    openingPromise_.setProgressRange(0, 100);
    worker_.moveToThread(&thread_);
    thread_.start();
    QMetaObject::invokeMethod(&worker_, [this] {
        database_ = std::make_unique<DatabaseRecovery>(
            folder_, schema_, [this](const StoreProblem& problem) { report(problem); },
            [this](int percent) { openingPromise_.setProgressValue(std::max(1, percent)); });
        queue_ = std::make_unique<WriteQueue>(*database_);
        openingPromise_.finish();
    });
}

Store::~Store() {
    QMetaObject::invokeMethod(&worker_, [this] {
        queue_.reset();
        database_.reset();
        thread_.quit();
    });
    thread_.wait();
}

void Store::report(const StoreProblem& problem) {
    if (std::ranges::count(problems_, problem.kind, &StoreProblem::kind) == 0) {
        problems_ << problem;
        emit problemArose();
    }
}

void Store::await(const std::function<void()>& work) {
    QMetaObject::invokeMethod(&worker_, work, Qt::BlockingQueuedConnection);
}

void Store::write(Write write) {
    QMetaObject::invokeMethod(
        &worker_, [this, write = std::move(write)]() mutable { queue_->add(std::move(write)); });
}

bool Store::flush(std::chrono::milliseconds patience) {
    bool isDone = false;
    await([&] { isDone = queue_->flush(patience); });
    return isDone;
}

QList<Write::Content> Store::waiting() {
    QList<Write::Content> contents;
    await([&] {
        std::ranges::transform(queue_->waiting(), std::back_inserter(contents), &Write::content);
    });
    return contents;
}

void Store::mend() {
    await([this] { database_->mend(); });
}

void Store::renewBackup() {
    QMetaObject::invokeMethod(&worker_, [this] { database_->backUpNow(); });
}

std::optional<StoreProblem> Store::problem() {
    std::optional<StoreProblem> latest;
    await([&] { latest = problems_.isEmpty() ? std::nullopt : std::optional(problems_.last()); });
    return latest;
}

} // namespace quartet
