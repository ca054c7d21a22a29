#include "games/fish/ai/scripted_player.h"
#include "games/fish/art/deep_art.h"
#include "games/fish/art/gift_art.h"
#include "games/fish/rules/daily_voyage.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/retry.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"
#include "games/fish/ui/view.h"
#include "tests/support/window_rig.h"

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

/// One pixel to a world unit.
constexpr QSize wholeSea(960, 600);

Category journeyOn(ReefKind reef, const char* mode = journeyMode) {
    return onReef({"fish", mode, Difficulty::Medium}, reef);
}

/// A view without a window, played by scripted players. It notes all that it says and sounds.
struct Game {
    explicit Game(const Category& category, Temper temper = Temper::Careful)
        : session(rules(), {category, rules().version, 1}), view(session) {
        seatScriptedPlayers(session, temper, Device::Pointer);
        view.resize(wholeSea);
        QObject::connect(&view, &GameView::described,
                         [this](const QString& text) { said += text; });
        QObject::connect(&view, &GameView::sounded, [this](Cue cue) { heard << cue.sound; });
    }

    void playUntil(const std::function<bool(const Sight&)>& isDone) {
        while (!isDone(view.sight()) && session.step()) {
            view.stepped();
            view.present({.phase = Phase::Playing});
        }
    }
    void playFor(double seconds) {
        playUntil([seconds](const Sight& sight) { return sight.seconds >= seconds; });
    }
    void playOut() {
        playUntil([](const Sight&) { return false; });
    }
    QImage picture() { return view.grab().toImage(); }

    Session session;
    View view;
    QString said;
    QSet<Sound> heard;
};

/// Still water in the Kelp Deep, with the family in the lower left corner.
Sight emptyDeep() {
    return {.parents = {{.position = {60, 520}}},
            .baby = {.position = {60, 520}},
            .stage = Stage{.tide = 6, .steps = 20 * stepsPerSecond},
            .reef = ReefKind::Kelp};
}

Scene sceneOf(const Sight& sight) {
    return {Journey({.reef = sight.reef}, 1).reef(), sight};
}

QImage pictureOf(Scene& scene, const Frame& frame = {.reducedMotion = true}) {
    return paintSprite(wholeSea, [&](QPainter& painter) { scene.paint(painter, wholeSea, frame); })
        .toImage();
}

QImage pictureOf(const Sight& sight) {
    Scene scene = sceneOf(sight);
    return pictureOf(scene);
}

int greyAt(const QImage& picture, Point place) {
    return qGray(picture.pixel(toQt(place).toPoint()));
}

} // namespace

class FishViewTest : public QObject {
    Q_OBJECT

private slots:
    static void aWaveIsDrawnWhereTheRulesHaveIt() {
        for (const double radius : {40, 77, 260}) {
            const Wave wave{Wave::Source::Meal, {480, 300}, 300, radius / Wave::speed};
            SpriteCache<SpriteKey> sprites;
            const QImage picture = paintSprite(wholeSea, [&](QPainter& painter) {
                                       Canvas canvas(painter, {wholeSea, wholeWorld(960)}, sprites);
                                       paintWave(canvas, wave, true);
                                   }).toImage();
            for (int angle = 0; angle < 7; ++angle) {
                const auto alphaAt = [&](double out) {
                    return qAlpha(picture.pixel(toQt(wave.centre + polar(angle, out)).toPoint()));
                };
                QVERIFY(alphaAt(wave.radius() - 1) > 80);
                QVERIFY(alphaAt(wave.radius() + 6) < 10);
                QVERIFY(alphaAt(wave.radius() - 20) < 10);
            }
        }
    }

    static void theDarkHidesFruitUntilAFishOrAWaveLightsIt() {
        constexpr Point place{600, 250};
        Sight sight = emptyDeep();
        sight.fruits = {{.position = place, .diameter = 17, .ripe = true}};
        const int byDay = greyAt(pictureOf(sight), place);
        sight.darkness = 1;
        QVERIFY(4 * greyAt(pictureOf(sight), place) < byDay);

        sight.waves = {{.centre = place + Point{40, 0}, .reach = 80, .age = 0.3}};
        QCOMPARE(greyAt(pictureOf(sight), place), byDay);
        sight.waves.clear();
        sight.parents.front().position = place + Point{100, 0};
        QCOMPARE(greyAt(pictureOf(sight), place), byDay);
    }

    static void inkHidesFruitButNoMoonJelly() {
        constexpr Point place{600, 250};
        Sight sight = emptyDeep();
        sight.fruits = {{.position = place, .diameter = 17, .ripe = true}};
        sight.inks = {{.position = place, .left = 5, .age = 5}};
        QVERIFY(greyAt(pictureOf(sight), place) < 40);
        sight.darkness = 1;
        sight.hazards = {{HazardKind::MoonJelly, place, {}, Hazard::Phase::Roaming, 5, 5}};
        QVERIFY(greyAt(pictureOf(sight), place) > 120);
    }

    static void withReducedMotionTheKelpAndItsBudsHoldStill() {
        Sight sight = Journey({.reef = ReefKind::Kelp}, 1).sight();
        QVERIFY(std::ranges::any_of(sight.fruits, &Fruit::closed));
        const QImage still = pictureOf(sight);
        sight.seconds += 1;
        QCOMPARE(pictureOf(sight), still);
    }

    static void eachTideOfTheKelpDeepSaysWhatIsNew_data() {
        QTest::addColumn<int>("tide");
        QTest::addColumn<QString>("words");
        const QStringList news{"opens the buds",  "Moon jellies",   "pearl",
                               "Crabs",           "The moray",      "Squid",
                               "light the water", "For three stars"};
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            QTest::addRow("%d", tide + 1) << tide << news[tide];
        }
    }

    static void eachTideOfTheKelpDeepSaysWhatIsNew() {
        QFETCH(const int, tide);
        QFETCH(const QString, words);
        Game game(tideCategory({ReefKind::Kelp, tide}, Difficulty::Medium));
        game.playFor(2);
        VERIFY_CONTAINS(game.said, Names::ofTide(ReefKind::Kelp, tide));
        VERIFY_CONTAINS(game.said, words);
    }

    static void theFirstTideOfTheKelpDeepTeachesEveryWave() {
        Game game(journeyOn(ReefKind::Kelp));
        game.playFor(20);
        VERIFY_CONTAINS(game.said, "Press Space or click to dash");
        VERIFY_CONTAINS(game.said, "Feeding sends a great wave");
    }

    static void theGameOfTheDayNamesItsGiftAndCountsItsOwnTides() {
        const std::chrono::year_month_day date = 2030y / 1 / 7;
        const Voyage voyage = dailyVoyage(date);
        Game game(dailyChoice(rules(), date));
        game.playFor(10);
        QVERIFY(voyage.gift && voyage.tides);
        VERIFY_CONTAINS(game.said, "Your gift: " + Names::of(voyage.gift.value_or(Gift{})));
        QCOMPARE(game.view.figures().last().value, QString("1/%1").arg(voyage.tides.value_or(0)));
    }

    static void theDeepIsHeardAndSpoken() {
        Game game(tideCategory({ReefKind::Kelp, tidesToRaise - 1}, Difficulty::Medium));
        game.playOut();
        using enum Sound;
        QVERIFY(game.heard.contains({Step, Hint, Blocked, Bump, Warning}));
        for (const char* words : {"Look out: The moray", "A crab steals", "A clam", "A squid"}) {
            VERIFY_CONTAINS(game.said, words);
        }
    }

    static void everyGiftAndTideHasAPictureOfItsOwn() {
        QList<QImage> seen;
        const auto isNew = [&seen](const QPixmap& picture) {
            seen << picture.toImage().convertToFormat(QImage::Format_Grayscale8);
            return seen.count(seen.last()) == 1;
        };
        for (const Gift gift : allGifts) {
            QVERIFY(isNew(paintUnitSprite(40, [=](QPainter& pen) { paintGift(pen, gift, 0.5); })));
        }
        for (const ReefKind reef : allReefs) {
            for (int tide = 0; tide < tidesToRaise; ++tide) {
                QVERIFY(isNew(paintSprite({90, 60}, [=](QPainter& painter) {
                    pictures::ofTide({reef, tide})(painter, {90, 60}, Theme::dark());
                })));
            }
        }
    }

    static void aGiftIsNamedAndTakenBySwimmingIntoItsBubble() {
        Game game(journeyOn(ReefKind::Coral));
        game.playUntil([](const Sight& sight) { return sight.offer && sight.offer->age > 0; });
        const Bubble right = game.view.sight().offer.value_or(Offer{}).bubbles.at(2);
        VERIFY_CONTAINS(game.said, "Stars for this tide");
        VERIFY_CONTAINS(game.said, "On the right, " + Names::of(right.gift));

        WindowRig rig;
        rig.play(game.session.replay());
        rig.wait(PlayController::countdownLength + 500ms, 100ms);
        auto& view = rig.get<View>();
        QCOMPARE(view.caption().value_or(Caption{}).title, "Choose a gift");
        for (const Point place : {Point{right.position.x, 500}, right.position}) {
            rig.pointAt(view, view.mapFromWorld(place).toPoint());
            rig.wait(2500ms, 100ms);
        }
        QVERIFY(view.sight().gifts == std::vector{right.gift});
        VERIFY_CONTAINS(view.caption().value_or(Caption{}).title, "Tide 2");
    }

    static void aTideByItselfEndsInStarsAndHasNoLessons() {
        Game game(tideCategory({ReefKind::Coral, 0}, Difficulty::Medium));
        VERIFY_CONTAINS(game.view.hint().headline, "For three stars");
        QVERIFY(game.view.barActions().isEmpty());
        game.playOut();
        QVERIFY(!game.said.contains("Catch some fruit"));
        QCOMPARE(game.view.verdict(), "Safely through");
        const TideStars earned = game.view.sight().lastStars.value_or(TideStars{});
        QCOMPARE(game.view.stars(), earned.count());
        QCOMPARE(game.view.explanation().isEmpty(), earned.count() == 3);
    }

    static void aLostTideHasNoStarsAndNoRetry() {
        Game game(tideCategory({ReefKind::Kelp, 0}, Difficulty::Medium), Temper::Idle);
        game.playOut();
        QVERIFY(!game.view.stars() && game.view.retryLabel().isEmpty());
        VERIFY_CONTAINS(game.view.explanation(), "dash at the buds");
    }

    static void aRetriedJourneyIsMarked() {
        Game game(journeyOn(ReefKind::Kelp), Temper::Idle);
        QVERIFY(game.view.retryLabel().isEmpty());
        const auto corner = [&game] { return greyAt(game.picture(), {935, 68}); };
        const int unmarked = corner();
        game.playOut();
        QVERIFY(!game.view.stars());

        game.session.rewrite(retried(game.session.replay()).tracks);
        game.view.rewound();
        QCOMPARE(game.view.sight().hearts, 3);
        for (const Phase phase : {Phase::Playing, Phase::Countdown, Phase::Replay}) {
            game.view.present({.phase = phase});
            QVERIFY(corner() < unmarked * 3 / 4);
        }
    }

    static void inCalmTheRingOfHeartsShowsWhatHasBeenFed() {
        Sight sight = emptyDeep();
        sight.hasHunger = false;
        sight.baby.position = {480, 300};
        const Point onTheLeft = sight.baby.position + polar(fullTurn * 11 / 24, 35);
        const auto redAt = [&](double progress) {
            sight.progress = progress;
            const QColor colour = pictureOf(sight).pixelColor(toQt(onTheLeft).toPoint());
            return colour.red() - colour.green();
        };
        QVERIFY(redAt(0.3) < 50);
        QVERIFY(redAt(0.9) > 100);
    }

    static void aGhostIsFaintAndFadesOnceItTakesNoMoreSteps() {
        constexpr Point place{600, 250};
        Sight sight = emptyDeep();
        Sight other = sight;
        other.parents.front().position = place;
        other.fruits = {{.position = {300, 200}, .diameter = 17, .ripe = true}};
        Scene scene = sceneOf(sight);
        const QImage alone = pictureOf(scene);

        scene.followGhost(other);
        const QImage haunted = pictureOf(scene);
        QVERIFY(greyAt(haunted, place) > greyAt(alone, place) + 15);
        const Point belly = place + Point{4, 13};
        QVERIFY(greyAt(haunted, belly) < greyAt(pictureOf(other), belly) - 40);
        QCOMPARE(haunted.pixel(300, 200), alone.pixel(300, 200));

        sight.seconds += 2;
        scene.follow(sight);
        QCOMPARE(pictureOf(scene).pixel(600, 250), alone.pixel(600, 250));
    }

    static void classicHasAGhostToo() {
        const Category category{"fish", classicMode, Difficulty::Easy};
        Game ghost(category);
        Game game(category, Temper::Idle);
        ghost.playFor(2);
        game.playFor(2);
        const Point place = ghost.view.sight().parents.front().position;
        const auto grey = [&] {
            return qGray(game.picture().pixel(game.view.mapFromWorld(place).toPoint()));
        };
        const int before = grey();
        game.view.followGhost(ghost.session);
        QVERIFY(grey() > before + 15);
    }
};

QTEST_MAIN(FishViewTest)
#include "fish_view_test.moc"
