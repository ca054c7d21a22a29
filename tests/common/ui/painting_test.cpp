#include "common/ui/overlays.h"
#include "common/ui/serpent_painter.h"

#include <QTest>
#include <QWidget>

using namespace quartet;

namespace {

class Canvas : public QWidget {
public:
    Canvas(QWidget* parent, std::function<void(QPainter&)> paint)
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
    (new Canvas(&window, paint))->setGeometry(1, 1, 399, 99);
    const QImage image = window.grab().toImage();
    const int origin = qRound(image.devicePixelRatio());
    return image.copy(image.rect().adjusted(origin, origin, 0, 0));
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
