#include "games/snake/ui/lawn_options.h"

#include "common/ui/widgets/fold_out.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/art/help_art.h"
#include "games/snake/rules/rules.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace quartet::snake {
namespace {

constexpr std::array<GridSize, 3> presets{{{10, 10}, defaultSize, {30, 30}}};
constexpr int customTile = presets.size();

} // namespace

LawnOptions::LawnOptions(const Board& last)
    : gentle_(new QCheckBox(tr("Gentle: a bump only stops you"))),
      rising_(new QCheckBox(tr("Speed rises with the score"))) {
    const GridSize initial = last.size;
    tiles_ =
        new TileGroup(tr("Board"),
                      {{tr("Small"), sizeText(presets[0])},
                       {tr("Standard"), sizeText(presets[1])},
                       {tr("Large"), sizeText(presets[2])},
                       {tr("Custom"), tr("%1 to %2 a side").arg(shortestSide).arg(longestSide)}},
                      static_cast<int>(std::ranges::find(presets, initial) - presets.begin()));

    food_ = new TileGroup(
        tr("Food"),
        {{tr("Apples"), tr("A point for each"), helpArt::paintMeal},
         {tr("Feast"), tr("Special foods, combos and falling rocks"), helpArt::paintFeast}},
        last.isFeast ? 1 : 0);
    food_->setPictures(TileGroup::Pictures::Beside);

    auto* board = new QWidget;
    auto* parts = new QVBoxLayout(board);
    parts->setContentsMargins({});
    parts->addWidget(tiles_);
    QWidget* customRow = makeCustomRow(initial);
    parts->addWidget(customRow);
    auto* more = new FoldOut(board);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(food_);
    auto* switches = new QHBoxLayout;
    for (const auto& [box, isOn] : {std::pair(gentle_, last.isGentle), {rising_, last.isRising}}) {
        box->setFont(fontFor(TextStyle::Strong));
        box->setChecked(isOn);
        switches->addWidget(box, 1);
    }
    column->addLayout(switches);
    column->addWidget(more);

    const auto followSize = [this, customRow, more] {
        customRow->setHidden(tiles_->chosen() != customTile);
        more->setSummary(tr("Board: %1").arg(sizeText(chosenSize())));
    };
    connect(tiles_, &TileGroup::choiceChanged, this, followSize);
    connect(width_, &QSpinBox::valueChanged, this, followSize);
    connect(height_, &QSpinBox::valueChanged, this, followSize);
    followSize();
}

QWidget* LawnOptions::makeCustomRow(GridSize initial) {
    auto* widget = new QWidget(this);
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addStretch();
    const auto addSide = [row](const QString& name, int length) {
        auto* box = new QSpinBox;
        box->setRange(shortestSide, longestSide);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        box->setValue(length);
        box->setFont(fontFor(TextStyle::Strong));
        box->setAlignment(Qt::AlignCenter);
        box->setAccessibleName(name);
        row->addSpacing(Theme::spacing);
        row->addWidget(makeLabel(TextStyle::Body, Emphasis::Secondary, name));
        row->addWidget(box);
        return box;
    };
    width_ = addSide(tr("Width"), initial.width);
    height_ = addSide(tr("Height"), initial.height);
    return widget;
}

void LawnOptions::fillIn(Category& category) const {
    width_->interpretText();
    height_->interpretText();
    category.board = boardId(chosenSize());
    for (const auto& [option, isOn] : {std::pair(feastOption, food_->chosen() == 1),
                                       {gentleOption, gentle_->isChecked()},
                                       {risingOption, rising_->isChecked()}}) {
        if (isOn) {
            category.options[option] = switchedOn;
        }
    }
}

GridSize LawnOptions::chosenSize() const {
    if (tiles_->chosen() != customTile) {
        return presets.at(static_cast<std::size_t>(tiles_->chosen()));
    }
    return {width_->value(), height_->value()};
}

QString LawnOptions::sizeText(GridSize size) {
    return QString("%1 × %2").arg(size.width).arg(size.height);
}

} // namespace quartet::snake
