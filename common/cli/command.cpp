#include "common/cli/command.h"

#include "common/cli/progress_line.h"
#include "common/core/invalid_data.h"

#include <QEventLoop>
#include <QFutureWatcher>

namespace quartet::cli {

std::unique_ptr<Store> Invocation::openStore() const {
    auto store = std::make_unique<Store>(folder, schema);
    ProgressLine progress;
    QEventLoop waiting;
    QFutureWatcher<void> opening;
    QObject::connect(&opening, &QFutureWatcherBase::progressValueChanged, &waiting,
                     [&](int percent) {
                         if (percent > 0) {
                             progress.show(QString("Upgrading the database: %1%").arg(percent));
                         }
                     });
    QObject::connect(&opening, &QFutureWatcherBase::finished, &waiting, &QEventLoop::quit);
    opening.setFuture(store->opening());
    waiting.exec();
    return store;
}

void checkReadable(Store& store) {
    const auto problem = store.problem();
    if (problem && !problem->isAboutWriting()) {
        throw InvalidData(problem->describe(store.folder()).toStdString());
    }
}

} // namespace quartet::cli
