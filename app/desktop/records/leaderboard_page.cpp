#include "app/desktop/records/leaderboard_page.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
/// In a narrower window the dates make way.
constexpr int roomyWidth = 1000;

void stretchOnly(QTableView* table, int column) {
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

/// A row that starts with a heading, and is as tall as a button.
QHBoxLayout* headingRow(std::function<QString()> text) {
    QLabel* heading = makeLabel(TextStyle::Title);
    keepTranslated(heading, [heading, text = std::move(text)] { heading->setText(text()); });
    auto* row = new QHBoxLayout;
    row->setSpacing(step / 2);
    row->addStrut(5 * step);
    row->addWidget(heading, 1);
    return row;
}

} // namespace

LeaderboardPage::LeaderboardPage(const AppServices& services)
    : services_(services), categories_(new QComboBox), watch_(makeButton(Emphasis::Primary)),
      scoreTable_(makeTable(&scores_)), scoreList_(inPanel(scoreTable_)),
      noRecords_(new EmptyNote(Glyph::Trophy)) {
    auto* halves = new QHBoxLayout;
    halves->setSpacing(2 * step);
    column().addLayout(halves);
    for (const auto& game : services.games) {
        const std::vector<Mode>& modes = game->rules().modes;
        if (std::ranges::any_of(modes, &Mode::isRated)) {
            halves->addLayout(makeRatings(*game), 4);
        }
        if (std::ranges::any_of(modes, &Mode::hasBestScores)) {
            scoringGames_ << game.get();
        }
    }
    halves->addWidget(makeRecords(), 5);
    keepTranslated(this, [this] {
        watch_->setText(tr("Watch replay"));
        nameComboBox(categories_, tr("Mode"));
        scoreTable_->setAccessibleName(tr("Top ten"));
        loadRatings();
        loadCategories();
    });
}

QLayout* LeaderboardPage::makeRatings(const GameModule& game) {
    RatingList& list = ratingLists_.emplace_back();
    list.game = &game;
    QTableView* table = makeTable(&list.model);
    stretchOnly(table, RatingTableModel::NameColumn);
    Panel* panel = inPanel(table);
    auto* half = new QVBoxLayout;
    half->setSpacing(step);
    half->addLayout(headingRow([&game] { return tr("%1 ratings").arg(game.name()); }));
    setAccent(panel, game.accent());
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    half->addWidget(panel);
    keepTranslated(this,
                   [table, &game] { table->setAccessibleName(tr("%1 ratings").arg(game.name())); });
    return half;
}

QWidget* LeaderboardPage::makeRecords() {
    QHBoxLayout* top = headingRow([] { return tr("Top ten"); });
    for (const GameModule* game : std::as_const(scoringGames_)) {
        QPushButton* tab = makeTab();
        keepTranslated(tab, [tab, game] { tab->setText(game->name()); });
        tabs_.addButton(tab, static_cast<int>(tabs_.buttons().size()));
        top->addWidget(tab);
    }
    tabs_.button(0)->setChecked(true);

    categories_->setFont(fontFor(TextStyle::Body));
    categories_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* choice = new QHBoxLayout;
    choice->addWidget(categories_, 1);
    choice->addWidget(watch_);
    scoreList_->column().insertLayout(0, choice);
    stretchOnly(scoreTable_, ScoreTableModel::PlayerColumn);
    scoreTable_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* half = new QWidget;
    half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* parts = new QVBoxLayout(half);
    parts->setContentsMargins({});
    parts->addLayout(top);
    parts->addWidget(scoreList_, 1);
    parts->addWidget(noRecords_, 1);

    connect(&tabs_, &QButtonGroup::idClicked, this, &LeaderboardPage::loadCategories);
    connect(categories_, &QComboBox::activated, this, &LeaderboardPage::loadScores);
    connect(scoreTable_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { watch_->setEnabled(chosenScore().has_value()); });
    connect(scoreTable_, &QTableView::doubleClicked, this, &LeaderboardPage::watch);
    connect(watch_, &QPushButton::clicked, this, &LeaderboardPage::watch);
    connect(noRecords_->button(), &QPushButton::clicked, this,
            [this] { services_.launcher->askForSetup(currentGame()); });
    return half;
}

void LeaderboardPage::showGame(const GameModule& game) {
    if (const auto tab = static_cast<int>(scoringGames_.indexOf(&game)); tab >= 0) {
        tabs_.button(tab)->setChecked(true);
    }
    loadRatings();
    loadCategories();
    (recordHolders_.isEmpty() ? static_cast<QWidget*>(noRecords_) : categories_)->setFocus();
}

void LeaderboardPage::loadRatings() {
    for (RatingList& list : ratingLists_) {
        const auto* bots = list.game->part<BotProvider>();
        Ratings ratings(services_.store, list.game->rules());
        list.model.setRatings(*list.game,
                              ratings.all(bots != nullptr ? bots->outsideBots(services_.store)
                                                          : QList<Participant>()),
                              services_.signedIn);
    }
}

void LeaderboardPage::loadCategories() {
    const GameModule& game = currentGame();
    setAccent(scoreList_->parentWidget(), game.accent());
    recordHolders_ = Results(services_.store).recordHolders(game.rules());
    categories_->clear();
    for (const Score& best : std::as_const(recordHolders_)) {
        categories_->addItem(game.categoryName(best.category));
    }
    scoreList_->setHidden(recordHolders_.isEmpty());
    noRecords_->setHidden(!recordHolders_.isEmpty());
    noRecords_->setTexts(tr("No records yet"),
                         tr("Finish a game, and your best results will appear here."),
                         tr("Play %1").arg(game.name()));
    if (!recordHolders_.isEmpty()) {
        loadScores();
    }
}

void LeaderboardPage::loadScores() {
    const Category& category = recordHolders_.at(categories_->currentIndex()).category;
    scores_.setScores(
        currentGame(),
        Results(services_.store).top(currentGame().rules(), category, ScoreTableModel::length));
    scoreTable_->selectRow(0);
}

std::optional<qint64> LeaderboardPage::chosenScore() const {
    return scores_.idAt(scoreTable_->currentIndex().row());
}

void LeaderboardPage::watch() {
    const auto id = chosenScore();
    if (const auto replay = id ? Results(services_.store).replayOf(*id) : std::nullopt) {
        services_.launcher->watch(*replay);
    }
}

void LeaderboardPage::resizeEvent(QResizeEvent* event) {
    CentredPage::resizeEvent(event);
    scoreTable_->setColumnHidden(ScoreTableModel::DateColumn, width() < scaledByFont(roomyWidth));
}

void LeaderboardPage::keyPressEvent(QKeyEvent* event) {
    if (scoreTable_->hasFocus() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        watch();
    } else {
        CentredPage::keyPressEvent(event);
    }
}

} // namespace quartet
