#include "games/snake/ui/size_chooser.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/rules/rules.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace quartet::snake {
namespace {

constexpr std::array<GridSize, 3> presets{{{10, 10}, defaultSize, {30, 30}}};
constexpr int customTile = presets.size();

} // namespace

SizeChooser::SizeChooser(GridSize initial, bool isFeast) {
    tiles_ =
        new TileGroup(tr("Board"),
                      {{tr("Small"), sizeText(presets[0])},
                       {tr("Standard"), sizeText(presets[1])},
                       {tr("Large"), sizeText(presets[2])},
                       {tr("Custom"), tr("%1 to %2 a side").arg(shortestSide).arg(longestSide)}},
                      static_cast<int>(std::ranges::find(presets, initial) - presets.begin()));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tiles_);
    QWidget* customRow = makeCustomRow(initial);
    column->addWidget(customRow);
    feast_ = new QCheckBox(tr("Feast: special foods, combos and falling rocks"));
    feast_->setFont(fontFor(TextStyle::Strong));
    feast_->setChecked(isFeast);
    column->addSpacing(Theme::spacing);
    column->addWidget(feast_);
    customRow->setHidden(tiles_->chosen() != customTile);
    connect(tiles_, &TileGroup::choiceChanged, customRow,
            [customRow](int tile) { customRow->setHidden(tile != customTile); });
}

QWidget* SizeChooser::makeCustomRow(GridSize initial) {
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

void SizeChooser::fillIn(Setup& setup) const {
    setup.category.board = boardId(chosenSize());
    if (feast_->isChecked()) {
        setup.category.options[feastOption] = switchedOn;
    }
}

GridSize SizeChooser::chosenSize() const {
    if (tiles_->chosen() != customTile) {
        return presets.at(static_cast<std::size_t>(tiles_->chosen()));
    }
    width_->interpretText();
    height_->interpretText();
    return {width_->value(), height_->value()};
}

QString SizeChooser::sizeText(GridSize size) {
    return QString("%1 × %2").arg(size.width).arg(size.height);
}

} // namespace quartet::snake
