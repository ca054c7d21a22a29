#include "tests/support/tour.h"

#include "app/desktop/profiles/medal_row.h"
#include "common/ui/widgets/elided_label.h"
#include "games/duel/arena/tournament_store.h"
#include "games/duel/workshop/build_dialog.h"
#include "games/sokoban/ui/optimiser/optimiser_task.h"
#include "tests/support/players.h"

#include <QApplication>
#include <QLabel>
#include <QScreen>

namespace quartet::testing {
namespace {

class Tour {
public:
    Tour(Inspection inspect, const TourSetting& setting) : inspect_(std::move(inspect)) {
        rig_.preferences().setLanguage(setting.language);
        rig_.preferences().setTheme(setting.theme);
        rig_.window().resize(setting.window);
        rig_.settle();
        visitTabs("empty");
        visitDialogs();
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            visitGame(game);
        }
        visitTranscript();
        visitSnakePages();
        visitDuelPages();
        visitSokobanPages();
        addBot(rig_.store(), "Rob", "rob");
        addFamily();
        visitTabs("filled");
        visitTournament();
        trigger("window/profile");
        click("quartet::ProfilePage", "Delete…");
        lookAndClose("delete-profile");
    }

    int faults() const { return faults_; }

private:
    /// Background work may have changed a text just now. Its request climbs one layout at a time.
    static void finishLayouts() {
        constexpr int deepestNesting = 8;
        for (int level = 0; level < deepestNesting; ++level) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
    }

    void look(const QString& name) {
        rig_.settle();
        finishLayouts();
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
        for (const char* id : {"window/home", "window/today", "window/results",
                               "window/leaderboard", "window/profile"}) {
            trigger(id);
            look(QString(id).section('/', 1) + '-' + state);
        }
        visitMedals(state);
        trigger("window/tools");
        for (const char* tab : {"Test match", "Compare", "Tournament", "Bots"}) {
            click("quartet::duel::BotsPage", tab);
            look(QString(tab).section(' ', 0, 0) + '-' + state);
        }
    }

    void visitMedals(const QString& state) {
        const QString counting =
            QCoreApplication::translate("quartet::MedalCase", "Counting medals…");
        QTRY_VERIFY_WITH_TIMEOUT(!rig_.texts().contains(counting), 120'000);
        QTest::mouseClick(&rig_.get<MedalRow>(), Qt::LeftButton);
        look("medals-" + state);
        click("quartet::ProfilePage", "Results");
    }

    /// One that was stopped half way.
    void visitTournament() {
        const duel::Entrant easy = duel::builtInEntrant(duel::BotLevel::Easy);
        const duel::Tournament plan{.entrants = {easy, duel::builtInEntrant("pip")}};
        duel::TournamentLog log(rig_.store(), plan, {"easy", "pip"});
        duel::playTournament(plan, std::bind_front(&duel::TournamentLog::add, &log), {}, {1});
        const char* const results = "quartet::duel::TournamentResults";
        click("quartet::duel::BotsPage", "Tournament");
        click(results, "History");
        look("tournament-history");
        click(results, "Delete…");
        lookAndClose("tournament-delete");
        click(results, "Open");
        click(results, "Games");
        look("tournament-games");
        click(results, "Standings");
        click("quartet::duel::ContestOptions", "More options");
        look("tournament-options");
    }

    /// The longest name there can be takes over the guest's games.
    void addFamily() {
        Store& store = rig_.store();
        const GameRules snake = rulesOf("snake");
        for (int score = 3; const char* name : {"Ann", "小波", "Maximiliana Wolkenstein!"}) {
            store.setProfile(addProfile(store, name).id);
            for (int game = 0; game < 12; ++game) {
                score = (score * 7 + 3) % 11 + game;
                TestSaves(store, snake)
                    .finish({{{"snake", "walls", Difficulty::Medium, "20x20"}},
                             {Track()},
                             {{Outcome::Lost, score, 40 * score}}});
            }
        }
        Profiles(store).adoptGuestGames(store.profile());
        trigger("window/home");
        rig_.click(GameModule::personName({}));
        rig_.pick("Maximiliana");
    }

    void visitDialogs() {
        click("quartet::duel::RosterTab", "New bot");
        lookAndClose("new-bot");
        click("quartet::duel::RosterTab", "Add a program");
        lookAndClose("add-bot");
        auto* build = new duel::BuildDialog({{.name = "Rob"}, {"rob.cpp"}},
                                            duel::BuildDialog::tr("Play"), &rig_.window());
        build->showProblem("rob.cpp:1:1: error: expected unqualified-id");
        openWithOverlay(build);
        rig_.settle();
        lookAndClose("build-bot");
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
        rig_.pick(QCoreApplication::translate("quartet::ProfileMenu", "&Add a player…"));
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
        } else if (game == "fish") {
            rig_.play(game, [](Category& category) { category.mode = "together"; });
            rig_.press(Qt::Key_Space);
            rig_.wait(10s, 100ms);
            look("fish-together");
            rig_.window().askForMode(rig_.module(game));
            click("quartet::fish::Module", "Calm");
            look("fish-calm-setup");
            click("quartet::fish::Module", "One tide");
            rig_.press(Qt::Key_Return);
            lookAndClose("fish-tides");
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

    void visitTranscript() {
        const Participant bot{Participant::Kind::OutsideBot, "Maximiliana Wolkenstein!"};
        rig_.window().watch(duelBetween(bot, builtIn("expert"), Outcome::Lost));
        rig_.settle();
        lookAndClose("duel-transcript");
    }

    void visitSnakePages() {
        rig_.play("snake", [](Category& category) { category.mode = "campaign"; });
        look("snake-level");
        trigger("window/new");
        look("snake-map");
        click("quartet::snake::MapPage", "Other modes");
        rig_.press(Qt::Key_Right);
        look("snake-party-setup");
        rig_.press(Qt::Key_Return);
        rig_.press(Qt::Key_I);
        look("snake-lobby");
        rig_.play("snake", [](Category& category) {
            category.mode = "party";
            category.options.emplace("target", "1");
        });
        look("snake-party");
        rig_.press(Qt::Key_Space);
        rig_.window().setUpdatesEnabled(false);
        playToEnd(rig_);
        rig_.window().setUpdatesEnabled(true);
        rig_.waitForResult();
        rig_.wait(1s);
        lookAndClose("snake-podium");
    }

    void visitDuelPages() {
        for (const char* page : {"Host…", "Join…"}) {
            rig_.window().askForSetup(rig_.module("duel"));
            click("quartet::duel::Module", "Real time");
            look("duel-match-setup");
            click("quartet::duel::Chooser", page);
            lookAndClose(QString("duel-") + QString(page).left(4));
        }
        rig_.play("duel", [](Category& category) { category.mode = "ladder"; });
        makeProgress(rig_);
        trigger("play/pause");
        look("duel-ladder");
        rig_.play(Setup{.category = {"duel", "turns"}, .participants = {{}, {}}});
        playToEnd(rig_);
        rig_.waitForResult();
        rig_.wait(1s);
        click("quartet::ScoreDialog", "Review");
        const QString thinking = QCoreApplication::translate("quartet::duel::ReviewPage",
                                                             "Thinking about turn %L1 of %L2…")
                                     .section('%', 0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!rig_.texts().contains(thinking), 120'000);
        lookAndClose("duel-review");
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
        file.write("#####\n#@$.#\n#####\nSolution\nR\n\n######\n#@ $.#\n######\n");
        file.close();
        rig_.window().open(file.fileName());
        QVERIFY(QTest::qWaitFor([this] { return rig_.texts().contains("two"); }));
        look("library");
        visitOptimiser();
    }

    /// From the library, whose first level has a solution.
    void visitOptimiser() {
        click("quartet::sokoban::LibraryPage", "Collection");
        rig_.pick(QCoreApplication::translate("quartet::sokoban::CollectionMenu",
                                              "Optimise the solutions…"));
        look("optimise-collection");
        click("quartet::sokoban::OptimiseCollectionDialog", "Start");
        const auto* task = rig_.window().findChild<sokoban::OptimiserTask*>();
        QTRY_VERIFY_WITH_TIMEOUT(!task->isRunning(), 120'000);
        look("library-optimised");
        click("quartet::sokoban::LibraryPage", "Play");
        look("play-optimised");
        trigger("sokoban/solutions");
        look("solutions");
        click("quartet::sokoban::SolutionsDialog", "Optimise…");
        lookAndClose("optimise");
        rig_.press(Qt::Key_Escape);
        click("quartet::sokoban::OptimiserStatus", "Dismiss");
    }

    WindowRig rig_;
    Inspection inspect_;
    int faults_ = 0;
};

bool scrolls(const QWidget* widget) {
    return widget != nullptr &&
           (widget->inherits("QAbstractScrollArea") || scrolls(widget->parentWidget()));
}

bool isCutOff(const QWidget* widget) {
    // These end in an ellipsis, and say the rest in a tooltip.
    if (dynamic_cast<const ElidedLabel*>(widget) != nullptr) {
        return widget->height() < widget->sizeHint().height();
    }
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label != nullptr && label->wordWrap()) {
        return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
    }
    const bool hasText = !widget->property("text").toString().isEmpty() &&
                         (label != nullptr || widget->inherits("QAbstractButton"));
    return hasText && widget->sizeHint().boundedTo(widget->size()) != widget->sizeHint();
}

} // namespace

int tour(Inspection inspect, const TourSetting& setting) {
    return Tour(std::move(inspect), setting).faults();
}

QStringList faultsOfLayout(WindowRig& /*rig*/, QWidget& front) {
    QStringList faults;
    constexpr QSize titleBar(0, 32);
    if (front.size().boundedTo(front.screen()->size() - titleBar) != front.size()) {
        faults << "it is larger than the screen";
    }
    if (front.isModal() && front.geometry().top() < titleBar.height()) {
        faults << "its title bar is above the screen";
    }
    for (const QWidget* widget : visibleIn(front)) {
        const QRect place = placeOf(widget);
        const bool hangsOver = place.bottom() > front.height() && !scrolls(widget);
        if (isCutOff(widget) || place.left() < 0 || place.right() > front.width() || hangsOver) {
            faults << describe(widget) + " is cut off";
        }
    }
    return faults;
}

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

QRect placeOf(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

} // namespace quartet::testing
