#include "app/desktop/records_page.h"

#include "common/ui/glyphs.h"
#include "common/ui/painting.h"
#include "common/ui/widget_helpers.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QStackedWidget>
#include <QTableView>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int widestContent = 120 * step;
constexpr int tallestContent = 70 * step;

/// A rounded card that holds one widget or layout.
class Panel : public QWidget {
public:
    Panel() : column(this) { column.setContentsMargins(QMargins() + step); }

    QVBoxLayout column;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        fillRounded(painter, rect(), Theme::radius, theme.card);
        strokeRounded(painter, rect(), Theme::radius, QPen(theme.line, 1));
    }
};

class FaintTrophy : public QWidget {
public:
    FaintTrophy() { setFixedSize(9 * step, 9 * step); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        paintGlyph(painter, Glyph::Trophy, rect(), mix(theme.line, theme.secondary, 0.3));
    }
};

QWidget* inPanel(QAbstractItemView* view) {
    view->setFrameShape(QFrame::NoFrame);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setTabKeyNavigation(false);
    auto* panel = new Panel;
    panel->column.addWidget(view);
    return panel;
}

} // namespace

RecordsPage::RecordsPage(const Context& context)
    : context_(context), game_(context.games.front().get()), content_(new QStackedWidget),
      categories_(new QListWidget), emptyHeading_(makeLabel(TextStyle::Heading)),
      emptyNote_(makeLabel(TextStyle::Body, Emphasis::Secondary)),
      play_(makeButton(Emphasis::Primary)) {
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins({});
    column->setSpacing(2 * step);
    column->addLayout(makeTabs());
    column->addWidget(content_, 1);
    content_->addWidget(makeTables());
    content_->addWidget(makeEmptyNote());
    keepTranslated(this, [this] { reload(); });
}

QLayout* RecordsPage::makeTabs() {
    auto* row = new QHBoxLayout;
    row->setSpacing(step / 2);
    QLabel* heading = makeLabel(TextStyle::Title);
    keepTranslated(heading, [heading] { heading->setText(tr("Top ten")); });
    row->addWidget(heading, 1);
    for (const auto& module : context_.games) {
        const GameModule* game = module.get();
        QPushButton* tab = makeTab();
        keepTranslated(tab, [tab, game] { tab->setText(game->name()); });
        connect(tab, &QPushButton::clicked, this, [this, tab, game] {
            const bool byKeyboard = tab->hasFocus();
            showGame(*game);
            if (byKeyboard) {
                tab->setFocus();
            }
        });
        tabs_.addButton(tab, static_cast<int>(tabs_.buttons().size()));
        row->addWidget(tab);
    }
    return row;
}

QWidget* RecordsPage::makeTables() {
    categories_->setFont(fontFor(TextStyle::Body));
    connect(categories_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            scores_.setScores(*game_,
                              context_.store.topScores(game_->rules(), bests_.at(row).category,
                                                       ScoreTableModel::length));
        }
    });
    auto* table = new QTableView;
    table->setModel(&scores_);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(ScoreTableModel::DateColumn,
                                                    QHeaderView::ResizeToContents);

    auto* tables = new QWidget;
    auto* row = new QHBoxLayout(tables);
    row->setContentsMargins({});
    row->setSpacing(2 * step);
    row->addWidget(inPanel(categories_), 3);
    row->addWidget(inPanel(table), 5);
    return tables;
}

QWidget* RecordsPage::makeEmptyNote() {
    auto* panel = new Panel;
    panel->column.setSpacing(2 * step);
    panel->column.addStretch();
    for (QWidget* part : QWidgetList{new FaintTrophy, emptyHeading_, emptyNote_, play_}) {
        panel->column.addWidget(part, 0, Qt::AlignHCenter);
    }
    panel->column.addStretch();
    connect(play_, &QPushButton::clicked, this, [this] { emit newGameRequested(*game_); });
    return panel;
}

void RecordsPage::showGame(const GameModule& game) {
    game_ = &game;
    reload();
    (bests_.isEmpty() ? static_cast<QWidget*>(play_) : categories_)->setFocus();
}

void RecordsPage::reload() {
    const auto position =
        std::ranges::find(context_.games, game_, &std::unique_ptr<GameModule>::get);
    tabs_.button(static_cast<int>(position - context_.games.begin()))->setChecked(true);
    setAccent(this, game_->accent());

    categories_->clear();
    bests_ = context_.bestsIn(*game_);
    for (const Score& best : std::as_const(bests_)) {
        categories_->addItem(game_->categoryName(best.category));
    }
    categories_->setCurrentRow(0);
    content_->setCurrentIndex(bests_.isEmpty() ? 1 : 0);
    emptyHeading_->setText(tr("No records yet"));
    emptyNote_->setText(tr("Finish a game, and your best results will appear here."));
    play_->setText(tr("Play %1").arg(game_->name()));
}

void RecordsPage::resizeEvent(QResizeEvent* /*event*/) {
    const int across = std::max(3 * step, (width() - widestContent) / 2);
    const int down = std::max(2 * step, (height() - tallestContent) / 2);
    setContentsMargins(across, down * 7 / 8, across, down * 9 / 8);
}

} // namespace quartet
