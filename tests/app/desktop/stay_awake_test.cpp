#include "app/desktop/shell/stay_awake.h"
#include "tests/support/window_rig.h"

using namespace quartet;
using namespace quartet::testing;

namespace {

class FakeHold : public ScreenSaverHold {
public:
    explicit FakeHold(QStringList& log) : log_(log) { log_ << "hold"; }
    ~FakeHold() override { log_ << "release"; }
    Q_DISABLE_COPY_MOVE(FakeHold)

    void renew() override { log_ << "renew"; }

private:
    QStringList& log_;
};

} // namespace

class StayAwakeTest : public QObject {
    Q_OBJECT

private slots:
    static void theScreenSaverWaitsWhileAGameMovesAndNoLonger() {
        WindowRig rig;
        QStringList log;
        StayAwake stayAwake([&log] { return std::make_unique<FakeHold>(log); });
        const auto passInterval = [&] {
            rig.wait(1s, 100ms);
            auto* timer = stayAwake.findChild<QTimer*>();
            QTimerEvent timeout(timer->timerId());
            QCoreApplication::sendEvent(timer, &timeout);
            return std::exchange(log, {}).join(' ');
        };
        rig.play("snake");
        QCOMPARE(passInterval(), "");
        rig.press(Qt::Key_T);
        QCOMPARE(passInterval(), "hold renew renew");
        QCOMPARE(passInterval(), "renew");
        rig.press(Qt::Key_P);
        QCOMPARE(passInterval(), "release");

        // A level that has been walked away from is still being played.
        rig.play("sokoban");
        rig.press(Qt::Key_Right);
        QCOMPARE(passInterval(), "hold renew renew");
        QCOMPARE(passInterval(), "release");
    }
};

QTEST_MAIN(StayAwakeTest)
#include "stay_awake_test.moc"
