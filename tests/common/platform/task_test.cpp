#include "common/platform/task.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace quartet;

namespace {

int untilStopped(const std::stop_token& stop) {
    QSemaphore stopped;
    const std::stop_callback onStop(stop, [&] { stopped.release(); });
    stopped.acquire();
    return -1;
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    static void workRunsElsewhereAndReportsHere() {
        Task task;
        const QSignalSpy changes(&task, &Task::runningChanged);
        QList<bool> wasHere;
        const QThread* here = QThread::currentThread();
        task.start(
            [&](const std::stop_token& stop) {
                task.post(stop, [&] { wasHere << (QThread::currentThread() == here); });
                return QThread::currentThread() == here;
            },
            [&](bool workWasHere) {
                wasHere << workWasHere << (QThread::currentThread() == here);
            });
        QVERIFY(task.isRunning());
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(wasHere, QList({true, false, true}));
        QCOMPARE(changes.size(), 2);
    }

    static void nothingIsHeardOfWorkThatIsCancelledOrReplaced() {
        Task task;
        QList<int> heard;
        const auto hear = [&](int value) { heard << value; };
        task.start(untilStopped, hear);
        task.cancel();
        QVERIFY(!task.isRunning());
        task.start(untilStopped, hear);
        task.start([](const std::stop_token&) { return 3; }, hear);
        QTRY_COMPARE(heard, QList{3});
    }

    static void destroyingItStopsTheWorkAndWaits() {
        const QFuture<int> future = Task().start(untilStopped);
        QVERIFY(future.isFinished());
        QCOMPARE(future.result(), -1);
    }
};

QTEST_GUILESS_MAIN(TaskTest)
#include "task_test.moc"
