#include "common/platform/termination_watch.h"

#include <QTest>
#include <QThread>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace quartet;

class TerminationWatchTest : public QObject {
    Q_OBJECT

private slots:
    /// The test itself may have been started with some of them ignored.
    static void init() {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            std::signal(number, SIG_DFL);
        }
    }

    static void aCommandCanPollForTheRequest() {
        for (const int number : {SIGINT, SIGTERM}) {
            const TerminationWatch watch;
            QVERIFY(!TerminationWatch::isRequested());
            std::raise(number);
            QVERIFY(TerminationWatch::isRequested());
        }
        QVERIFY(std::signal(SIGTERM, SIG_DFL) == SIG_DFL);
    }

    static void aWindowRespondsOnceFromTheEventLoop() {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            QList<QThread*> callers;
            const TerminationWatch watch([&] { callers << QThread::currentThread(); });
            std::raise(number);
            std::raise(number);
            QVERIFY(callers.isEmpty());
            QTRY_COMPARE(callers, QList{QThread::currentThread()});
        }
    }

    static void withoutASignalThereIsNoResponse() {
        bool hasResponded = false;
        {
            const TerminationWatch watch([&] { hasResponded = true; });
        }
        QCoreApplication::processEvents();
        QVERIFY(!hasResponded && !TerminationWatch::isRequested());
    }

    static void aWindowUnderNohupIgnoresAHangup() {
        std::signal(SIGHUP, SIG_IGN);
        const TerminationWatch watch([] {});
        std::raise(SIGHUP);
        QVERIFY(!TerminationWatch::isRequested());
    }

    static void aSignalToAChildEndsTheChild() {
        const TerminationWatch watch([] {});
        const pid_t child = fork();
        if (child == 0) {
            std::raise(SIGTERM);
            _exit(0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status));
    }
};

QTEST_GUILESS_MAIN(TerminationWatchTest)
#include "termination_watch_test.moc"
