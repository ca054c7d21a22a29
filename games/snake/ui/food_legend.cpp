#include "games/snake/ui/food_legend.h"

#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/art/feast_art.h"
#include "games/snake/rules/party_game.h"

namespace quartet::snake {
namespace {

QWidget* makeSample(const std::function<void(QPainter&)>& paint) {
    auto* sample = new PaintedWidget([paint](QPainter& painter, const QRect& rect, const Theme&) {
        painter.scale(rect.width(), rect.height());
        painter.translate(0.5, 0.5);
        paint(painter);
    });
    sample->setFixedSize(scaledByFont(30), scaledByFont(30));
    return sample;
}

auto food(FoodKind kind) {
    return [kind](QPainter& painter) { paintFood(painter, kind); };
}

} // namespace

FoodLegend::FoodLegend() : Bar(Qt::BottomEdge) {
    row().addStretch();
    addEntry(food(FoodKind::Apple), [] { return std::pair(tr("Apple"), tr("1 point")); });
}

std::unique_ptr<FoodLegend> FoodLegend::forFeast() {
    using enum FoodKind;
    auto legend = std::make_unique<FoodLegend>();
    legend->addEntry(food(Golden), [] {
        return std::pair(tr("Gold star"),
                         tr("%1 points, be quick").arg(Feast::tuning.goldenPoints));
    });
    legend->addEntry(food(Ice), [] { return std::pair(tr("Ice"), tr("Slows you")); });
    legend->addEntry(food(Mushroom), [] { return std::pair(tr("Mushroom"), tr("Shrinks you")); });
    legend->addEntry(food(Ghost), [] { return std::pair(tr("Ghost"), tr("Cross your tail")); });
    legend->addEntry(paintRock, [] { return std::pair(tr("Rock"), tr("Lands on a “!”")); });
    return legend;
}

std::unique_ptr<FoodLegend> FoodLegend::forParty() {
    using enum FoodKind;
    auto legend = std::make_unique<FoodLegend>();
    legend->addEntry(food(Golden), [] {
        return std::pair(tr("Gold star"), tr("%1 points").arg(PartyGame::tuning.goldenPoints));
    });
    legend->addEntry(food(Ice), [] { return std::pair(tr("Ice"), tr("Freezes the others")); });
    legend->addEntry(food(Mushroom), [] { return std::pair(tr("Mushroom"), tr("Shrinks you")); });
    legend->addEntry(food(Ghost), [] { return std::pair(tr("Ghost"), tr("Cross any snake")); });
    return legend;
}

void FoodLegend::addEntry(const std::function<void(QPainter&)>& paint,
                          const std::function<std::pair<QString, QString>()>& texts) {
    QLabel* name = makeLabel(TextStyle::Caption);
    QLabel* effect = makeLabel(TextStyle::Caption, Emphasis::Secondary);
    name->setAlignment(Qt::AlignBottom);
    effect->setAlignment(Qt::AlignTop);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(name);
    lines->addWidget(effect);
    row().addWidget(makeSample(paint));
    row().addLayout(lines);
    row().addStretch();
    keepTranslated(this, [=] {
        name->setText(texts().first);
        effect->setText(texts().second);
    });
}

} // namespace quartet::snake
