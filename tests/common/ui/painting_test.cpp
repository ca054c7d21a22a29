#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/overlays.h"
#include "common/ui/graphics/sprite_cache.h"
#include "games/shared/snakes/serpent_painter.h"

#include <QTest>
#include <QWidget>

using namespace quartet;

namespace {

class PaintedWidget : public QWidget {
public:
    PaintedWidget(QWidget* parent, std::function<void(QPainter&)> paint)
        : QWidget(parent), paint_(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, useDevicePixels(painter, size())), Qt::black);
        paint_(painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

/// Paints in a child at an odd position, which at scale 1.5 lies between two pixels.
QImage onScreen(const std::function<void(QPainter&)>& paint) {
    QWidget window;
    window.resize(400, 100);
    (new PaintedWidget(&window, paint))->setGeometry(1, 1, 399, 99);
    const QImage image = window.grab().toImage();
    const int origin = qRound(image.devicePixelRatio());
    return image.copy(image.rect().adjusted(origin, origin, 0, 0));
}

/// The largest, in any channel of any pixel.
int differenceBetween(const QImage& one, const QImage& other) {
    int largest = 0;
    GridSize{one.width(), one.height()}.forEachCell([&](Cell cell) {
        const QRgb first = one.pixel(cell.x, cell.y);
        const QRgb second = other.pixel(cell.x, cell.y);
        largest = std::max({largest, std::abs(qRed(first) - qRed(second)),
                            std::abs(qGreen(first) - qGreen(second)),
                            std::abs(qBlue(first) - qBlue(second))});
    });
    return largest;
}

double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    static void aThingThatPopsInStartsFromNothing() {
        QVERIFY(!std::signbit(easeOutBack(0)));
        QCOMPARE(easeOutBack(1), 1.0);
    }

    static void cachedArtReachesTheScreenPixelForPixel() {
        QImage checks(33, 33, QImage::Format_RGB32);
        const GridSize size{33, 33};
        size.forEachCell([&](Cell cell) {
            checks.setPixelColor(cell.x, cell.y, (cell.x + cell.y) % 2 == 0 ? Qt::red : Qt::blue);
        });
        const QImage shown = onScreen(
            [&](QPainter& painter) { painter.drawPixmap(0, 0, QPixmap::fromImage(checks)); });
        QImage corner = shown.copy(checks.rect()).convertToFormat(checks.format());
        corner.setDevicePixelRatio(1);
        QCOMPARE(corner, checks);
    }

    static void aSerpentHasNoSeamsBetweenItsCells() {
        const GridLayout layout{{3, 3}, 27, {12, 1}};
        Serpent serpent;
        layout.size.forEachCell([&](Cell cell) { serpent.links.push_back({cell}); });
        serpent.tailPlace = 0.3;
        serpent.neckPlace = 10.3;
        serpent.bulges = {{8.2, 1}};
        const QImage shown = onScreen([&](QPainter& painter) {
            SerpentPainter().paint(painter, layout, serpent, {Qt::red, Qt::green, Qt::white},
                                   false);
        });
        for (int x = layout.rectOf({1, 0}).left(); x < layout.rectOf({10, 0}).left(); ++x) {
            QCOMPARE(shown.pixelColor(x, layout.rect().center().y()), QColor(Qt::white));
        }
    }

    static void aHeadThatWrapsShowsOnTheFarSideAndNotOffTheBoard() {
        const GridLayout layout{{30, 3}, 27, {6, 1}};
        Serpent serpent;
        for (const int x : {3, 4, 5, 0}) {
            serpent.extend({x, 0}, Direction::Right);
        }
        serpent.glide(0.7, true);
        const QImage shown = onScreen([&](QPainter& painter) {
            SerpentPainter().paint(painter, layout, serpent, {Qt::red, Qt::green, Qt::green}, true);
        });
        const QRect board = layout.rect();
        const auto at = [&](int x) { return shown.pixelColor(x, board.center().y()); };
        QCOMPARE(at(board.left() + 8), QColor(Qt::green));
        QCOMPARE(at(board.left() - 1), QColor(Qt::black));
        QCOMPARE(at(board.right() + 1), QColor(Qt::black));
    }

    static void aCurveLiesWhereThePainterWouldPutIt() {
        const auto turned = [](const std::function<void(QPainter&)>& paint) {
            return onScreen([&](QPainter& painter) {
                painter.setWorldTransform(QTransform(-36, 8, 8, 36, 170.3, 40.6), true);
                paint(painter);
            });
        };
        const QPainterPath disc = circlePath({-2, 0.5}, 0.7);
        const QPainterPath ring = circlePath({2, -0.3}, 0.6);
        const QColor veil = withAlpha(Qt::blue, 0.8);
        const QImage direct = turned([&](QPainter& painter) {
            painter.fillPath(disc, Qt::red);
            painter.fillPath(ring, veil);
            painter.strokePath(ring, roundPen(Qt::green, 0.2));
        });
        const QImage inPixels = turned([&](QPainter& painter) {
            fillCurve(painter, disc, Qt::red);
            fillCurve(painter, ring, veil);
            strokeCurve(painter, ring, 0.2, Qt::green);
        });
        // Half a pixel, since each may stray from the true curve by a quarter.
        QCOMPARE_LE(differenceBetween(direct, inPixels), 128);
    }

    static void aSpriteIsPaintedOnceUnlessItWasDropped() {
        SpriteCache<int> cache;
        int painted = 0;
        const auto get = [&](int side) {
            const Sprite& sprite = cache.get(side, [&] {
                ++painted;
                return Sprite{QPixmap(side, side)};
            });
            QCOMPARE(sprite.picture.width(), side);
        };
        std::ranges::for_each(std::array{3, 4, 3, 4}, get);
        QCOMPARE(painted, 2);
        cache.setLimit(30);
        // The first is larger than the limit, and pushes the others out.
        std::ranges::for_each(std::array{10, 10, 3}, get);
        QCOMPARE(painted, 4);
        cache.clear();
        get(3);
        QCOMPARE(painted, 5);
    }

    static void oldSkinsStayOnTheHindmostLinksAlone() {
        const GridLayout layout{{3, 3}, 27, {12, 1}};
        QPixmap ground(340, 40);
        ground.fill(Qt::gray);
        StillLayer stills;
        SerpentPainter serpentPainter;
        for (const int border : {9, 7, 2, 0}) {
            Serpent serpent;
            layout.size.forEachCell([&](Cell cell) { serpent.links.push_back({cell}); });
            serpent.glide(0.3, true);
            const auto links = static_cast<std::size_t>(border);
            serpent.oldSkins = {{{Qt::green, Qt::green, Qt::green}, links / 2},
                                {{Qt::red, Qt::red, Qt::red}, links}};
            const QImage shown = onScreen([&](QPainter& painter) {
                const SerpentColours blue{Qt::blue, Qt::blue, Qt::blue};
                serpentPainter.settle(stills, layout, serpent, blue);
                stills.paint(painter, ground, layout);
                serpentPainter.paint(painter, layout, serpent, blue, false);
            });
            for (int x = 1; x <= 10; ++x) {
                const QColor old = x < border / 2 ? Qt::green : Qt::red;
                QCOMPARE(shown.pixelColor(layout.rectOf({x, 0}).center()),
                         x < border ? old : QColor(Qt::blue));
            }
        }
    }

    static void aSettledSerpentLooksTheSameAndLeavesNoTrace() {
        // It crosses itself, as a ghost does.
        constexpr std::string_view loop = "rrrrrrddrrullllulldddluuur";
        const GridLayout layout{{30, 10}, 18, {10, 4}};
        QPixmap ground(300, 95);
        ground.fill(Qt::gray);
        StillLayer stills;
        SerpentPainter serpentPainter;
        for (int first = 0; first < 12; ++first) {
            const SerpentColours colours{Qt::red, first < 6 ? Qt::green : Qt::blue, Qt::white};
            Serpent serpent;
            Cell cell{1, 0};
            for (int step = 0; step < first + 14; ++step) {
                cell = cell + loopDirection(loop, step);
                if (step >= first) {
                    serpent.extend(cell, loopDirection(loop, step));
                }
            }
            serpent.glide(0.4, true);
            const QImage whole = onScreen([&](QPainter& painter) {
                painter.drawPixmap(0, 0, ground);
                SerpentPainter().paint(painter, layout, serpent, colours, false);
            });
            const QImage layered = onScreen([&](QPainter& painter) {
                serpentPainter.settle(stills, layout, serpent, colours);
                stills.paint(painter, ground, layout);
                serpentPainter.paint(painter, layout, serpent, colours, false);
            });
            QVERIFY(std::ranges::count(serpent.links, Link::Settled::All, &Link::settled) > 0);
            // Where it crosses itself, a shadow may fall on the body.
            QCOMPARE_LE(differenceBetween(whole, layered), 45);
        }
    }

    static void aGridFitsInWholePixels() {
        const QRect area(10, 10, 500, 333);
        for (const GridSize size : {GridSize{5, 5}, {60, 7}, {7, 60}, {255, 255}}) {
            const GridLayout layout = GridLayout::fit(size, area, 0, 1000);
            QVERIFY(area.contains(layout.rect()));
            QVERIFY((layout.cell + 1) * size.width > area.width() ||
                    (layout.cell + 1) * size.height > area.height());
        }
    }

    static void anOverlayAvoidsThePieces() {
        const QRectF area(0, 0, 800, 600);
        const QSizeF size(400, 80);
        const QRectF usual = overlays::clearSpot(size, area, {});
        const QRectF moved = overlays::clearSpot(size, area, {usual});
        QVERIFY(area.contains(moved) && !moved.intersects(usual));
    }

    static void textHasEnoughContrastInBothThemes() {
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            for (const QColor& ground : {theme.window, theme.card, theme.raised}) {
                QVERIFY(contrast(theme.text, ground) >= 4.5);
                QVERIFY(contrast(theme.secondary, ground) >= 4.5);
            }
            QCOMPARE(Theme::of(theme.palette()).isDark, theme.isDark);
        }
    }
};

QTEST_MAIN(PaintingTest)
#include "painting_test.moc"
