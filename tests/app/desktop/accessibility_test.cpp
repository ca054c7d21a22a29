#include "tests/support/tour.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QScopeGuard>

using namespace quartet;
using namespace quartet::testing;

namespace {

QWidgetList controlsIn(const QWidget& front) {
    QWidgetList controls = visibleIn(front);
    controls.removeIf([](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               !widget->isEnabled();
    });
    return controls;
}

QStringList unnamedControls(WindowRig& /*rig*/, QWidget& front) {
    QStringList faults;
    for (QWidget* control : controlsIn(front)) {
        // A combo box gives its value for a name.
        const QString name =
            qobject_cast<QComboBox*>(control) != nullptr
                ? control->accessibleDescription()
                : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        if (name.isEmpty()) {
            faults << describe(control) + " has no name";
        }
    }
    return faults;
}

/// Above or to the left, and neither below nor to the right.
bool comesBefore(const QRect& next, const QRect& last) {
    return next.top() < last.bottom() && next.left() < last.right() &&
           (next.bottom() <= last.top() || next.right() <= last.left());
}

struct TabRound {
    QWidgetList stops;
    /// The steps that lead up or to the left.
    QStringList jumps;
};

/// Presses Tab until the focus is back where it was. Each step is judged at once, since a later one
/// may scroll its controls away.
TabRound tabRound(WindowRig& rig) {
    TabRound round;
    for (QWidget* stop = QApplication::focusWidget(); !round.stops.contains(stop);
         stop = QApplication::focusWidget()) {
        round.stops << stop;
        // A dialog's default button comes before its Cancel.
        const bool isDefault = stop->property("default").toBool();
        rig.press(Qt::Key_Tab);
        const QWidget* next = QApplication::focusWidget();
        if (comesBefore(placeOf(next), placeOf(stop)) && !isDefault) {
            round.jumps << describe(stop) + " to " + describe(next);
        }
    }
    return round;
}

QStringList faultsOfTabOrder(WindowRig& rig, QWidget& front) {
    if (QApplication::focusWidget() == nullptr) {
        return {"nothing has the focus"};
    }
    const auto [stops, jumps] = tabRound(rig);
    QStringList faults;
    for (QWidget* control : controlsIn(front)) {
        // The arrows lead from one button of a group to the next.
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const auto group = button != nullptr && button->group() != nullptr
                               ? button->group()->buttons()
                               : QList<QAbstractButton*>();
        if (!stops.contains(control) &&
            std::ranges::none_of(group, [&](QWidget* other) { return stops.contains(other); })) {
            faults << describe(control) + " is out of Tab's reach";
        }
    }
    if (jumps.size() > 1) {
        faults << "Tab goes back more than once a round: " + jumps.join(", ");
    }
    return faults;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    static void everyControlHasANameAndItsTurnInTheTabOrder() {
        const int faults = tour([](WindowRig& rig, QWidget& front) {
            return unnamedControls(rig, front) + faultsOfTabOrder(rig, front);
        });
        QCOMPARE(faults, 0);
    }

    static void layoutsHold_data() {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<int>("points");
        QTest::addColumn<QSize>("window");
        QTest::newRow("smallest") << QByteArray("en") << 10 << QSize(800, 600);
        QTest::newRow("double") << QByteArray("en") << 20 << QSize(1600, 1026);
        QTest::newRow("chinese") << QByteArray("zh_CN") << 20 << QSize(1600, 1026);
    }

    static void layoutsHold() {
        QFETCH(const QByteArray, language);
        QFETCH(const int, points);
        QFETCH(const QSize, window);
        const auto restore =
            qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(QApplication::font().family(), points));
        QCOMPARE(tour(faultsOfLayout, {language.constData(), window}), 0);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
