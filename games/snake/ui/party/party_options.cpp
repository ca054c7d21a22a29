#include "games/snake/ui/party/party_options.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/fold_out.h"
#include "common/ui/widgets/tile_group.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/art/party_boards.h"
#include "games/snake/rules/rules.h"

#include <QBoxLayout>
#include <QComboBox>

namespace quartet::snake {
namespace {

constexpr std::array targets{25, usualTarget, 100};

} // namespace

PartyOptions::PartyOptions(const Category& last) : arenas_(makeComboBox()) {
    const auto pointsText = [](int target) { return tr("First to %n point(s)", nullptr, target); };
    targets_ = new TileGroup(tr("Match"),
                             {{tr("Short"), pointsText(targets[0])},
                              {tr("Standard"), pointsText(targets[1])},
                              {tr("Long"), pointsText(targets[2])}},
                             1);
    nameComboBox(arenas_, tr("Arena"));
    arenas_->addItem(tr("Another arena each round"), everyArena);
    for (const Arena& arena : allArenas()) {
        arenas_->addItem(arenaName(arena), QString::fromUtf8(arena.id));
    }
    arenas_->setCurrentIndex(std::max(0, arenas_->findData(QString::fromStdString(last.board))));

    auto* more = new FoldOut(arenas_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(targets_);
    column->addWidget(more);
    connect(arenas_, &QComboBox::currentTextChanged, more, &FoldOut::setSummary);
    more->setSummary(arenas_->currentText());
}

void PartyOptions::fillIn(Category& category) const {
    category.board = arenas_->currentData().toString().toStdString();
    category.options[targetOption] =
        std::to_string(targets.at(static_cast<std::size_t>(targets_->chosen())));
}

} // namespace quartet::snake
