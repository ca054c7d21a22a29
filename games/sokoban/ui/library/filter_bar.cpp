#include "games/sokoban/ui/library/filter_bar.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QComboBox>
#include <QGridLayout>

namespace quartet::sokoban {
namespace {

using Ranges = std::array<LevelQuery::Range, 5>;

constexpr Ranges sizes{{{}, {1, 10}, {11, 15}, {16, 25}, {26}}};
constexpr Ranges crateCounts{{{}, {1, 4}, {5, 9}, {10, 20}, {21}}};

/// `closed` is filled in with both ends of a range, and `open` with the lower.
QStringList namesOf(const Ranges& ranges, const QString& any, const QString& closed,
                    const QString& open) {
    QStringList names{any};
    for (const LevelQuery::Range& range : std::span(ranges).subspan(1, ranges.size() - 2)) {
        names << closed.arg(range.least).arg(range.most);
    }
    return names << open.arg(ranges.back().least);
}

void setEntries(QComboBox* box, const QString& name, const QStringList& entries) {
    const int chosen = std::max(0, box->currentIndex());
    box->clear();
    box->addItems(entries);
    box->setCurrentIndex(chosen);
    nameComboBox(box, name);
}

} // namespace

FilterBar::FilterBar()
    : state_(makeComboBox()), size_(makeComboBox()), crates_(makeComboBox()),
      author_(makeComboBox()), order_(makeComboBox()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(Theme::spacing);
    grid->addWidget(state_, 0, 0);
    grid->addWidget(size_, 0, 1);
    grid->addWidget(crates_, 0, 2);
    grid->addWidget(author_, 1, 0, 1, 2);
    grid->addWidget(order_, 1, 2);
    for (const QComboBox* box : {state_, size_, crates_, author_, order_}) {
        connect(box, &QComboBox::activated, this, &FilterBar::changed);
    }
    author_->addItem({});
    keepTranslated(this, [this] { retranslate(); });
}

/// States and orders are in the order of their enumerators.
void FilterBar::retranslate() {
    setEntries(state_, tr("Solved"), {tr("Solved or not"), tr("Unsolved"), tr("Solved")});
    setEntries(size_, tr("Size"),
               namesOf(sizes, tr("Any size"), tr("%1 to %2 across"), tr("%1 across or more")));
    setEntries(
        crates_, tr("Crates"),
        namesOf(crateCounts, tr("Any crates"), tr("%1 to %2 crates"), tr("%1 crates or more")));
    setEntries(order_, tr("Order"),
               {tr("In order"), tr("Unsolved first"), tr("Smallest first"),
                tr("Fewest crates first"), tr("By author")});
    author_->setItemText(0, tr("Any author"));
    nameComboBox(author_, tr("Author"));
}

void FilterBar::fillIn(LevelQuery& query) const {
    query.state = static_cast<LevelQuery::State>(state_->currentIndex());
    query.size = sizes.at(static_cast<std::size_t>(size_->currentIndex()));
    query.crates = crateCounts.at(static_cast<std::size_t>(crates_->currentIndex()));
    query.author = author_->currentIndex() > 0 ? author_->currentText() : QString();
    query.order = static_cast<LevelQuery::Order>(order_->currentIndex());
}

void FilterBar::offerAuthors(QStringList authors) {
    authors.removeAll(QString());
    authors.sort(Qt::CaseInsensitive);
    const auto chosen = static_cast<int>(authors.indexOf(author_->currentText()));
    author_->clear();
    author_->addItems(QStringList{tr("Any author")} + authors);
    author_->setCurrentIndex(chosen + 1);
}

void FilterBar::clear() {
    for (QComboBox* box : {state_, size_, crates_, author_, order_}) {
        box->setCurrentIndex(0);
    }
}

} // namespace quartet::sokoban
