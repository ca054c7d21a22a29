#include "tests/support/tour.h"

#include <QScreen>
#include <QSpinBox>

using namespace quartet;
using namespace quartet::testing;

/// Run once for each size of screen.
class ScreenFitTest : public QObject {
    Q_OBJECT

private slots:
    static void theWindowOpensWithinTheScreen() {
        WindowRig rig;
        const QSize room = rig.window().screen()->size() - QSize(8, 32);
        QCOMPARE(rig.window().size().boundedTo(room), rig.window().size());
    }

    static void fit_data() {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<ThemeChoice>("theme");
        QTest::newRow("en") << QByteArray("en") << ThemeChoice::Dark;
        QTest::newRow("zh") << QByteArray("zh_CN") << ThemeChoice::Light;
    }

    static void fit() {
        QFETCH(const QByteArray, language);
        QFETCH(const ThemeChoice, theme);
        const QSize window = QGuiApplication::primaryScreen()->size() - QSize(16, 48);
        QCOMPARE(tour(faultsOfLayout, {language.constData(), window, theme}), 0);
    }

    static void whatUnfoldsComesIntoSight() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        rig.click("More options");
        rig.click("Custom");
        const auto& field = rig.get<QSpinBox>();
        QCOMPARE(field.visibleRegion().boundingRect(), field.rect());
    }

    static void letteringGrowsWithTheWindowAndShrinksAgain() {
        WindowRig rig;
        const auto heightAt = [&rig](QSize size) {
            rig.window().resize(size);
            rig.settle();
            return rig.button("Leaderboard").fontMetrics().height();
        };
        const int usual = heightAt({1100, 760});
        QVERIFY(heightAt({2560, 1400}) >= usual * 3 / 2);
        QCOMPARE(heightAt({800, 600}), usual);
    }
};

QTEST_MAIN(ScreenFitTest)
#include "screen_fit_test.moc"
