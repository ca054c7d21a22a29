#include "app/desktop/settings/key_table.h"
#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/shell/help_dialog.h"
#include "common/storage/cause.h"
#include "games/snake/ui/view.h"
#include "games/ui_catalogue.h"
#include "tests/support/players.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QXmlStreamReader>

using namespace quartet;
using namespace quartet::testing;

namespace {

void openSettings(WindowRig& rig) {
    rig.press(Qt::Key_Comma, Qt::ControlModifier);
}

void openKeys(WindowRig& rig) {
    openSettings(rig);
    rig.press(Qt::Key_Tab, Qt::ControlModifier);
}

QModelIndex rowOf(WindowRig& rig, const QString& id) {
    const QAbstractItemModel* model = rig.get<QTableView>("Keys").model();
    return model->match(model->index(0, 0), KeyTableModel::IdRole, id, 1, Qt::MatchExactly)
        .value(0);
}

QString shownKeys(WindowRig& rig, const QString& id) {
    return rowOf(rig, id).siblingAtColumn(KeyTableModel::Keys).data().toString();
}

void choose(WindowRig& rig, const QString& id) {
    rig.get<QTableView>("Keys").setCurrentIndex(rowOf(rig, id));
}

void rebind(WindowRig& rig, const QString& id, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    choose(rig, id);
    rig.press(Qt::Key_Return);
    rig.press(key, modifiers);
}

/// Such as "1 2 n", for a text with %1, %L2 and %n.
QString blanksIn(const QString& text) {
    QStringList blanks;
    for (const auto& match : QRegularExpression(R"(%L?(\d|n))").globalMatch(text)) {
        blanks << match.captured(1);
    }
    blanks.sort();
    blanks.removeDuplicates();
    return blanks.join(' ');
}

Direction headingIn(WindowRig& rig) {
    return rig.get<snake::View>().game().heading();
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    static void everySettingAppliesAtOnceFromTheKeyboardAndIsRemembered() {
        WindowRig rig;
        openSettings(rig);
        rig.press(Qt::Key_Down);
        QVERIFY(Theme::of(rig.window().palette()).isDark);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_End}) {
            rig.press(key);
        }
        QCOMPARE(rig.get<SettingsDialog>().windowTitle(), "设置");
        VERIFY_CONTAINS(rig.texts(), "减少动态效果");
        QCOMPARE(rig.get<QComboBox>("主题").currentText(), "深色");
        for (const Qt::Key key :
             {Qt::Key_Tab, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Space}) {
            rig.press(key);
        }
        VERIFY_CONTAINS(rig.texts(), "65%");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.find<SettingsDialog>());

        rig.reopen();
        openSettings(rig);
        QCOMPARE(rig.get<QComboBox>("主题").currentText(), "深色");
        QCOMPARE(rig.get<QComboBox>("语言").currentText(), "简体中文");
        QVERIFY(rig.get<QCheckBox>("减少动态效果").isChecked());
        QCOMPARE(rig.get<QSlider>("音量").value(), 65);
        QVERIFY(rig.get<QCheckBox>("静音").isChecked());
    }

    static void aKeyMutesAndLeavesTheVolume() {
        WindowRig rig;
        rig.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(rig.preferences().isMuted());
        QCOMPARE(rig.preferences().volume(), 70);
        rig.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!rig.preferences().isMuted());
    }

    static void theStandardKeysHaveNoConflictsAndNoIdIsUsedTwice() {
        WindowRig rig;
        openKeys(rig);
        const QAbstractItemModel* model = rig.get<QTableView>("Keys").model();
        QStringList ids;
        for (int row = 0; row < model->rowCount(); ++row) {
            const QModelIndex index = model->index(row, 0);
            const QString id = index.data(KeyTableModel::IdRole).toString();
            QVERIFY2(!index.data(KeyTableModel::ConflictRole).toBool(), qPrintable(id));
            QVERIFY2(id.isEmpty() || !ids.contains(id), qPrintable(id));
            ids << id;
        }
        QVERIFY(ids.contains("snake/autopilot") && ids.contains("replay/play"));
    }

    static void reboundKeysWorkInTheGameUnderWayAndTheOldOnesDoNot() {
        WindowRig rig;
        rig.play("snake");
        openKeys(rig);
        rebind(rig, "steer2/up", Qt::Key_I);
        rebind(rig, "play/pause", Qt::Key_B, Qt::ShiftModifier);
        rig.click("Done");
        QCOMPARE(rig.get<GameView>().hint().keys.first().caps, QStringList({"I", "←", "↓", "→"}));

        for (int run = 0; run < 2; ++run) {
            rig.press(Qt::Key_Up);
            QCOMPARE(rig.phase(), Phase::Ready);
            rig.press(Qt::Key_I);
            QCOMPARE(headingIn(rig), Direction::Up);
            rig.press(Qt::Key_P);
            QCOMPARE(rig.phase(), Phase::Playing);
            rig.press(Qt::Key_B, Qt::ShiftModifier);
            QCOMPARE(rig.phase(), Phase::Paused);
            rig.reopen();
            rig.play("snake");
        }
    }

    static void aConflictShowsOnBothActionsUntilOneIsReset() {
        WindowRig rig;
        openKeys(rig);
        rebind(rig, "snake/autopilot", Qt::Key_P);
        VERIFY_CONTAINS(rig.texts(), "P is also the key of “Pause or resume” (Every game).");
        QVERIFY(rowOf(rig, "play/pause").data(KeyTableModel::ConflictRole).toBool());
        // The replay viewer's P is never at hand together with it.
        QVERIFY(!rowOf(rig, "replay/play").data(KeyTableModel::ConflictRole).toBool());
        choose(rig, "window/quit");
        VERIFY_CONTAINS(rig.texts(), "2 actions have a key in conflict");

        choose(rig, "snake/autopilot");
        rig.click("Reset");
        QCOMPARE(shownKeys(rig, "snake/autopilot"), "T");
        QVERIFY(!rig.texts().contains("conflict"));
    }

    static void aKeyInConflictStillDoesOneThing() {
        WindowRig rig;
        rig.preferences().keys().setKeys("snake/autopilot", {Qt::Key_P});
        rig.play("snake");
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_P);
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    static void keysAreAddedClearedAndAllReset() {
        WindowRig rig;
        openKeys(rig);
        choose(rig, "window/help");
        rig.button("Add…").setFocus();
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_F2);
        choose(rig, "window/quit");
        rig.press(Qt::Key_Delete);
        rig.reopen();
        openKeys(rig);
        QCOMPARE(shownKeys(rig, "window/help"), "F1, F2");
        QCOMPARE(shownKeys(rig, "window/quit"), "No key");

        rig.click("Reset all…");
        rig.click("Reset");
        QCOMPARE(shownKeys(rig, "window/help"), "F1");
        QCOMPARE(shownKeys(rig, "window/quit"), "Ctrl+Q");
        QVERIFY(!rig.preferences().settings().childGroups().contains("keys"));
    }

    static void thePromptRefusesKeysThatCannotWorkAndEscapeCancels() {
        WindowRig rig;
        openKeys(rig);
        rebind(rig, "steer1/up", Qt::Key_Tab);
        VERIFY_CONTAINS(rig.texts(), "Tab moves between controls");
        rig.press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "Steering takes a single key");
        rig.press(Qt::Key_Escape);
        rebind(rig, "window/new", Qt::Key_G, Qt::AltModifier);
        VERIFY_CONTAINS(rig.texts(), "opens the menus");
        rig.press(Qt::Key_Escape);
        QCOMPARE(shownKeys(rig, "steer1/up"), "W");
        QCOMPARE(shownKeys(rig, "window/new"), "Ctrl+N");
    }

    static void anyKeyIsStoredAndNonsenseReadsAsTheStandard() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.ini");
        const QList<BoundKey> keys{Qt::Key_Comma,
                                   Qt::Key_Colon,
                                   Qt::Key_Shift,
                                   Qt::CTRL | Qt::Key_Plus,
                                   BoundKey(Qt::Key_Semicolon, 47),
                                   Qt::Key_At,
                                   Qt::Key_Eacute};
        for (const BoundKey& key : keys) {
            Preferences(file).keys().setKeys("play/pause", {key});
            QVERIFY2(Preferences(file).keys().keysOf("play/pause") == QList{key},
                     qPrintable(key.label()));
        }
        for (const char* name : {"keys/play/pause", "volume", "muted", "reducedMotion"}) {
            QSettings(file, QSettings::IniFormat).setValue(name, "Hyper+Banana");
        }
        Preferences preferences(file);
        QVERIFY(preferences.keys().isDefault("play/pause"));
        QCOMPARE(preferences.volume(), 70);
        QVERIFY(!preferences.isMuted() && !preferences.reducesMotion());
    }

    static void helpShowsTheKeysAsBoundNowAndLeadsToThem() {
        WindowRig rig;
        rig.preferences().keys().setKeys("snake/autopilot", {Qt::Key_F6});
        rig.play("snake");
        rig.press(Qt::Key_F1);
        QVERIFY(rig.find<QWidget>("F6 on or off - + speed V route"));
        rig.click("Keys");
        QCOMPARE(shownKeys(rig, "snake/autopilot"), "F6");
        rig.click("Change keys…");
        QVERIFY(rig.find<SettingsDialog>() && !rig.find<HelpDialog>());
        QCOMPARE(QApplication::focusWidget(), &rig.get<QTableView>("Keys"));
    }

    static void aScrollBarHasTheColourOfWhatItScrolls() {
        WindowRig rig;
        const Theme theme = Theme::of(rig.window().palette());
        const auto trackOf = [](const QAbstractScrollArea& area) {
            return area.verticalScrollBar()->grab().toImage().pixelColor(0, 0);
        };
        rig.play("snake");
        rig.press(Qt::Key_F1);
        QCOMPARE(trackOf(rig.get<QScrollArea>()), theme.window);
        rig.click("Keys");
        QCOMPARE(trackOf(rig.get<QTableView>()), theme.card);
    }

    static void helpOpensOverTheSetUpDialogToo() {
        WindowRig rig;
        rig.window().askForSetup(rig.module("duel"));
        rig.settle();
        rig.press(Qt::Key_F1);
        VERIFY_CONTAINS(rig.texts(), "Both move at once");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void everyRuleOfEveryGameHasAPictureWithNoGaps() {
        const KeyMap keys;
        for (const auto& game : allModules()) {
            QVERIFY(game->help(keys).size() >= 3);
            for (const HelpSection& section : game->help(keys)) {
                QVERIFY2(section.paint && !section.title.isEmpty(), qPrintable(section.text));
                QImage picture(168, 112, QImage::Format_ARGB32_Premultiplied);
                picture.fill(Qt::transparent);
                QPainter painter(&picture);
                section.paint(painter, picture.size(), Theme::dark());
                QCOMPARE(picture,
                         picture.convertedTo(QImage::Format_RGB32).convertedTo(picture.format()));
            }
        }
    }

    static void aDialogThatOutgrowsTheScreenScrollsAndStillWorks() {
        const auto restore =
            qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(QApplication::font().family(), 30));
        WindowRig rig;
        rig.press(Qt::Key_Return);
        const QSize size = rig.get<QDialog>().size();
        QCOMPARE(size.boundedTo(rig.window().screen()->size()), size);
        QVERIFY(rig.find<QScrollArea>());
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.replay().setup.category.mode, "wrap");
    }

    static void aboutNamesTheVersionAndTheDataFolder() {
        WindowRig rig;
        QCoreApplication::setApplicationVersion("1.2.3");
        rig.triggerMenuEntry("&About Quartet");
        VERIFY_CONTAINS(rig.texts(), "Version 1.2.3");
        QCOMPARE(rig.get<QLineEdit>().text(), QDir::toNativeSeparators(rig.store().folder().path));
    }

    static void withReducedMotionHomeAndTheEndOfAGameHoldStill() {
        WindowRig rig;
        rig.preferences().setReducesMotion(true);
        rig.reopen();
        QCOMPARE(rig.runningTimers(), 0);
        for (const char* game : {"snake", "duel"}) {
            Setup setup{rig.module(game).rules().defaultCategory()};
            setup.participants.resize(setup.category.game == "duel" ? 2 : 0);
            rig.play(setup);
            makeProgress(rig);
            playToEnd(rig);
            rig.wait(300ms); // The winner of a duel glides on to its cell.
            const QImage first = rig.get<GameView>().grab().toImage();
            rig.wait(200ms);
            QCOMPARE(rig.get<GameView>().grab().toImage(), first);
            rig.wait(PlayController::endingLength);
            QCOMPARE(rig.runningTimers(), 0);
            rig.waitForResult();
            rig.click("Home");
        }
    }

    static void everyTranslationHasWordsAndTheBlanksOfItsSource() {
        int checked = 0;
        for (const QFileInfo& catalogue : QDir(TRANSLATIONS).entryInfoList({"*.ts"})) {
            QFile file(catalogue.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            while (!xml.atEnd()) {
                const bool isStart = xml.readNext() == QXmlStreamReader::StartElement;
                if (isStart && xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (isStart && xml.name() == u"translation") {
                    const QString text =
                        xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(!text.trimmed().isEmpty() && blanksIn(text) == blanksIn(source),
                             qPrintable(source));
                    ++checked;
                }
            }
            QVERIFY(!xml.hasError());
        }
        QVERIFY(checked > 0);
    }

    static void englishHasItsPlurals() {
        const WindowRig rig;
        const auto say = [](const char* text, int count) {
            return QCoreApplication::translate("quartet::sokoban::OwnBests", text, nullptr, count);
        };
        QCOMPARE(say("%Ln move(s) fewer", 1), "1 move fewer");
        QCOMPARE(say("%Ln push(es) more", 2), "2 pushes more");
    }

    static void errorsFromTheCoreAreInThePlayersLanguage() {
        WindowRig rig;
        rig.preferences().setLanguage("zh_CN");
        const InvalidData error(Phrase("Rules", "%1 has no mode '%2'"), "%2", 7);
        QCOMPARE(error.what(), "%2 has no mode '7'");
        QCOMPARE(causeOf(error), "%2 没有“7”模式");

        QFile file(rig.store().folder().path + "/other.json");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("{}") > 0 && file.flush());
        rig.window().open(file.fileName());
        rig.settle();
        VERIFY_CONTAINS(rig.texts(), "不是 Quartet 回放文件");
    }

    static void qtsOwnButtonsSpeakChineseToo() {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) +
                           "/qtbase_zh_CN.qm")) {
            QSKIP("Qt's translations are not installed");
        }
        WindowRig rig;
        rig.preferences().setLanguage("zh_CN");
        VERIFY_CONTAINS(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text(),
                        "取消");
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
