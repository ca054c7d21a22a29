#include "tests/support/players.h"
#include "tests/support/stores.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QScopeGuard>
#include <QScreen>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Returns what is wrong with the window or dialog in front.
using Inspection = std::function<QStringList(WindowRig& rig, QWidget& front)>;

/// Visits every page and dialog. With QUARTET_PICTURES naming a folder, it leaves a picture of
/// each.
class Tour {
public:
    explicit Tour(Inspection inspect, const char* language = "en", QSize window = {1100, 760})
        : inspect_(std::move(inspect)) {
        rig_.preferences().setLanguage(language);
        rig_.window().resize(window);
        rig_.settle();
        visitTabs("empty");
        visitDialogs();
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            visitGame(game);
        }
        visitSokobanPages();
        addBot(rig_.store(), "Rob", "rob");
        visitTabs("filled");
    }

    int faults() const { return faults_; }

private:
    void look(const QString& name) {
        rig_.settle();
        QWidget* dialog = QApplication::activeModalWidget();
        QWidget& front = dialog != nullptr ? *dialog : rig_.window();
        if (const QString folder = qEnvironmentVariable("QUARTET_PICTURES"); !folder.isEmpty()) {
            front.grab().save(
                QString("%1/%2-%3-%4.png")
                    .arg(folder, QTest::currentTestFunction(), QTest::currentDataTag(), name));
        }
        for (const QString& fault : inspect_(rig_, front)) {
            qWarning().noquote() << name + ": " + fault;
            ++faults_;
        }
    }

    void lookAndClose(const QString& name) {
        look(name);
        rig_.press(Qt::Key_Escape);
    }

    void trigger(const char* id) {
        QVERIFY2(rig_.preferences().keys().trigger(id), id);
        rig_.settle();
    }

    /// In whatever language is spoken.
    void click(const char* context, const char* text) {
        rig_.click(QCoreApplication::translate(context, text));
    }

    void visitTabs(const QString& state) {
        for (const char* id : {"window/home", "window/results", "window/leaderboard"}) {
            trigger(id);
            look(QString(id).section('/', 1) + '-' + state);
        }
        trigger("window/tools");
        for (const char* tab : {"Test match", "Tournament", "Bots"}) {
            click("quartet::duel::BotsPage", tab);
            look(QString(tab).section(' ', 0, 0) + '-' + state);
        }
    }

    void visitDialogs() {
        click("quartet::duel::RosterTab", "New bot");
        lookAndClose("new-bot");
        click("quartet::duel::RosterTab", "Add a program");
        lookAndClose("add-bot");
        trigger("window/about");
        lookAndClose("about");
        trigger("window/settings");
        look("settings");
        click("quartet::SettingsDialog", "Keys");
        look("keys");
        click("quartet::KeysPage", "Change…");
        lookAndClose("key-prompt");
        rig_.press(Qt::Key_Escape);
        rig_.click(GameModule::personName({}));
        rig_.pick(QCoreApplication::translate("quartet::ProfileMenu", "&New profile…"));
        lookAndClose("profile");
    }

    void visitGame(const std::string& game) {
        const QString name = QString::fromStdString(game);
        rig_.window().askForSetup(rig_.module(game));
        lookAndClose(name + "-setup");
        if (game == "snake") {
            rig_.play(game, [](Category& category) { category.options["feast"] = switchedOn; });
            trigger("snake/autopilot");
            look("snake-feast");
        }
        Setup setup{rig_.module(game).rules().defaultCategory()};
        setup.participants =
            game == "duel" ? std::vector<Participant>(2) : std::vector<Participant>();
        rig_.play(setup);
        look(name + "-play");
        trigger("window/help");
        look(name + "-rules");
        click("quartet::HelpDialog", "Keys");
        lookAndClose(name + "-keys");
        rig_.get<GameView>().setFocus();
        rig_.window().setUpdatesEnabled(false); // Painting every frame would take most of the time.
        makeProgress(rig_);
        playToEnd(rig_);
        rig_.window().setUpdatesEnabled(true);
        rig_.waitForResult();
        rig_.wait(1s);
        look(name + "-result");
        click("quartet::ScoreDialog", "Watch replay");
        lookAndClose(name + "-replay");
        rig_.wait(1s);
        rig_.press(Qt::Key_Escape);
    }

    void visitSokobanPages() {
        for (const char* mode : {"daily", "endless"}) {
            rig_.play("sokoban", [mode](Category& category) {
                category.mode = mode;
                category.difficulty = Difficulty::Easy;
            });
            trigger("sokoban/solve");
            trigger("play/pause");
            look(QString("solving-") + mode);
            trigger("window/new");
            lookAndClose(QString("setup-") + mode);
            click("quartet::sokoban::HintController", "Skip to the end");
            rig_.waitForResult();
            rig_.wait(1s);
            lookAndClose(QString("helped-") + mode);
        }
        rig_.play("sokoban");
        rig_.press(Qt::Key_E, Qt::ControlModifier);
        lookAndClose("editor");
        const QTemporaryDir folder;
        QFile file(folder.filePath("two.sok"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        file.close();
        rig_.window().open(file.fileName());
        QVERIFY(QTest::qWaitFor([this] { return rig_.texts().contains("two"); }));
        lookAndClose("library");
    }

    WindowRig rig_;
    Inspection inspect_;
    int faults_ = 0;
};

QString describe(const QWidget* widget) {
    return QString("%1 “%2”").arg(widget->metaObject()->className(),
                                  widget->accessibleName() + widget->property("text").toString());
}

QWidgetList visibleIn(const QWidget& front) {
    QWidgetList widgets = front.findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &front; });
    return widgets;
}

QWidgetList controlsIn(const QWidget& front) {
    QWidgetList controls = visibleIn(front);
    controls.removeIf([](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               !widget->isEnabled();
    });
    return controls;
}

QRect placeOf(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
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

/// Presses Tab until the focus is back where it was.
QWidgetList tabStops(WindowRig& rig) {
    QWidgetList stops;
    for (QWidget* stop = QApplication::focusWidget(); !stops.contains(stop);
         stop = QApplication::focusWidget()) {
        stops << stop;
        rig.press(Qt::Key_Tab);
    }
    return stops;
}

/// Above or to the left, and neither below nor to the right.
bool comesBefore(const QRect& next, const QRect& last) {
    return next.top() < last.bottom() && next.left() < last.right() &&
           (next.bottom() <= last.top() || next.right() <= last.left());
}

QStringList faultsOfTabOrder(WindowRig& rig, QWidget& front) {
    if (QApplication::focusWidget() == nullptr) {
        return {"nothing has the focus"};
    }
    const QWidgetList stops = tabStops(rig);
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
    QStringList jumps;
    for (qsizetype index = 0; index < stops.size(); ++index) {
        const QWidget* next = stops[(index + 1) % stops.size()];
        // A dialog's default button comes before its Cancel.
        if (comesBefore(placeOf(next), placeOf(stops[index])) &&
            !stops[index]->property("default").toBool()) {
            jumps << describe(stops[index]) + " to " + describe(next);
        }
    }
    if (jumps.size() > 1) {
        faults << "Tab goes back more than once a round: " + jumps.join(", ");
    }
    return faults;
}

bool isCutOff(const QWidget* widget) {
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label != nullptr && label->wordWrap()) {
        return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
    }
    const bool hasText = !widget->property("text").toString().isEmpty() &&
                         (label != nullptr || widget->inherits("QAbstractButton"));
    return hasText && widget->sizeHint().boundedTo(widget->size()) != widget->sizeHint();
}

QStringList faultsOfLayout(WindowRig& /*rig*/, QWidget& front) {
    QStringList faults;
    if (front.size().boundedTo(front.screen()->size()) != front.size()) {
        faults << "it is larger than the screen";
    }
    for (const QWidget* widget : visibleIn(front)) {
        const QRect place = placeOf(widget);
        if (isCutOff(widget) || place.left() < 0 || place.right() > front.width()) {
            faults << describe(widget) + " is cut off";
        }
    }
    return faults;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    static void everyControlHasANameAndItsTurnInTheTabOrder() {
        const Tour tour([](WindowRig& rig, QWidget& front) {
            return unnamedControls(rig, front) + faultsOfTabOrder(rig, front);
        });
        QCOMPARE(tour.faults(), 0);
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
        const Tour tour(faultsOfLayout, language.constData(), window);
        QCOMPARE(tour.faults(), 0);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
