#include "common/ui/input/native_keys.h"
#include "games/snake/ui/view.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/players.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// `letters` are what the layout prints on W, D, S and A.
void useLayout(KeyMap& keys, const QString& letters) {
    for (std::size_t way = 0; const QChar letter : letters) {
        const quint32 position =
            nativeKeys::usPositionOf(static_cast<Qt::Key>(std::string_view("WDSA").at(way++)));
        keys.learnLabel(
            QKeyEvent(QEvent::KeyPress, letter.toUpper().unicode(), {}, position, 0, 1, letter));
    }
}

/// `fromW` is how far the key's scan code is from W's.
void pressRussian(WindowRig& rig, QChar letter, quint32 fromW,
                  Qt::KeyboardModifiers modifiers = {}) {
    rig.pressNative(letter.toUpper().unicode(), nativeKeys::usPositionOf(Qt::Key_W) + fromW, letter,
                    modifiers);
    rig.settle();
}

int movesIn(WindowRig& rig) {
    return rig.get<sokoban::View>().game().moves();
}

} // namespace

class KeyboardLayoutsTest : public QObject {
    Q_OBJECT

private slots:
    static void noStandardKeyClashes_data() {
        QTest::addColumn<QString>("letters");
        QTest::newRow("QWERTY") << "wdsa";
        QTest::newRow("AZERTY") << "zdsq";
        QTest::newRow("Colemak") << "wsra";
        QTest::newRow("Dvorak") << ",eoa";
        QTest::newRow("Workman") << "dhsa";
        QTest::newRow("Bépo") << "éiua";
        QTest::newRow("Neo") << "vaiu";
        QTest::newRow("Turkish F") << "geiu";
        QTest::newRow("Russian") << "цвыф";
    }

    static void noStandardKeyClashes() {
        QFETCH(const QString, letters);
        WindowRig rig;
        KeyMap& keys = rig.preferences().keys();
        useLayout(keys, letters);
        QList<KeyGroup> groups = playKeyGroups();
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            groups << rig.module(game).keyGroups();
        }
        for (const KeyGroup& group : std::as_const(groups)) {
            for (const KeyAction& action : group.actions) {
                QVERIFY(keys.isDefault(action.id));
                QCOMPARE(keys.keysOf(action.id).size(), action.defaults.size());
                for (const BoundKey& key : keys.keysOf(action.id)) {
                    QVERIFY2(keys.rivals(action.id, key).isEmpty(), qPrintable(action.id));
                }
            }
        }
    }

    static void onColemakTheKeyThatTheHintNamesRestarts() {
        WindowRig rig;
        useLayout(rig.preferences().keys(), "wsra");
        rig.play("sokoban");
        QCOMPARE(rig.get<GameView>().hint().keys.last().caps, QStringList{"D"});
        makeProgress(rig);
        QTest::keyClick(rig.window().windowHandle(), Qt::Key_D);
        QCOMPARE(movesIn(rig), 0);

        useLayout(rig.preferences().keys(), "wdsa");
        QCOMPARE(rig.get<GameView>().hint().keys.last().caps, QStringList{"R"});
    }

    static void shortcutsWorkWithRussianAsTheOnlyLayout() {
        WindowRig rig;
        rig.play("sokoban");
        rig.press(Qt::Key_Right);
        pressRussian(rig, u'с', 29, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().trimmed().toLower(), "r");
        pressRussian(rig, u'г', 5);
        QCOMPARE(movesIn(rig), 0);
        rig.press(Qt::Key_Right);
        pressRussian(rig, u'я', 27, Qt::ControlModifier);
        QCOMPARE(movesIn(rig), 0);
        pressRussian(rig, u'з', 8);
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    static void russianIsStillTypedAsRussian() {
        WindowRig rig;
        rig.click("+  Add a player");
        pressRussian(rig, u'я', 27);
        QCOMPARE(rig.get<QLineEdit>().text(), "я");
        pressRussian(rig, u'я', 27, Qt::ControlModifier);
        QCOMPARE(rig.get<QLineEdit>().text(), "");
    }

    static void theKeypadSteersWithNumLockOn() {
        WindowRig rig;
        rig.play("snake");
        using enum Direction;
        for (const auto& [digit, way] :
             {std::pair(Qt::Key_8, Up), {Qt::Key_4, Left}, {Qt::Key_2, Down}, {Qt::Key_6, Right}}) {
            rig.press(digit, Qt::KeypadModifier);
            rig.wait(rig.get<GameView>().pace().step);
            QCOMPARE(rig.get<snake::View>().game().heading(), way);
        }
        rig.press(Qt::Key_8);
        rig.wait(rig.get<GameView>().pace().step);
        QCOMPARE(rig.get<snake::View>().game().heading(), Right);
    }
};

QTEST_MAIN(KeyboardLayoutsTest)
#include "keyboard_layouts_test.moc"
