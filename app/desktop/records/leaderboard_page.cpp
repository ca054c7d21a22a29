#include "app/desktop/records/leaderboard_page.h"

#include "app/desktop/records/player_filter.h"
#include "app/desktop/records/podium.h"
#include "common/storage/profiles.h"
#include "common/storage/results.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace quartet {
namespace {

/// In a narrower window the podium makes way.
constexpr int roomyWidth = 880;

bool isRated(const GameModule& game) {
    return std::ranges::any_of(game.rules().modes, &Mode::isRated);
}

} // namespace

LeaderboardPage::LeaderboardPage(const AppServices& services)
    : services_(services), modes_(makeComboBox()), players_(new PlayerFilter(services)),
      watch_(makeButton(Emphasis::Primary)), podium_(new Podium), table_(makeTable(&model_)),
      list_(inPanel(table_)), noRecords_(new EmptyNote(Glyph::Trophy)) {
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(RankingModel::PlayerColumn,
                                                     QHeaderView::Stretch);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* filters = new QHBoxLayout;
    filters->addWidget(modes_, 3);
    filters->addWidget(players_, 2);
    filters->addWidget(watch_);
    auto* body = new QHBoxLayout;
    body->addWidget(podium_, 2);
    body->addWidget(list_, 3);
    body->addWidget(noRecords_, 1);
    column().addLayout(makeHeading());
    column().addLayout(filters);
    column().addLayout(body, 1);

    connect(&tabs_, &QButtonGroup::idClicked, this, &LeaderboardPage::loadGame);
    connect(players_, &QComboBox::activated, this, &LeaderboardPage::loadCategories);
    connect(modes_, &QComboBox::activated, this, &LeaderboardPage::loadLines);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { watch_->setEnabled(chosenResult().has_value()); });
    connect(table_, &QTableView::doubleClicked, this, &LeaderboardPage::watch);
    connect(watch_, &QPushButton::clicked, this, &LeaderboardPage::watch);
    connect(noRecords_->button(), &QPushButton::clicked, this,
            [this] { services_.launcher->askForSetup(currentGame()); });
    keepTranslated(this, [this] {
        watch_->setText(tr("Watch replay"));
        nameComboBox(modes_, tr("Mode"));
        table_->setAccessibleName(tr("Leaderboard"));
        if (isVisible()) {
            loadGame();
        }
    });
}

QLayout* LeaderboardPage::makeHeading() {
    QLabel* heading = makeLabel(TextStyle::Title);
    keepTranslated(heading, [heading] { heading->setText(tr("Leaderboard")); });
    auto* row = new QHBoxLayout;
    row->setSpacing(Theme::spacing / 2);
    row->addWidget(heading, 1);
    for (const auto& game : services_.games) {
        QPushButton* tab = makeTab();
        keepTranslated(tab, [tab, &game] { tab->setText(game->name()); });
        tabs_.addButton(tab, static_cast<int>(tabs_.buttons().size()));
        row->addWidget(tab);
    }
    tabs_.button(0)->setChecked(true);
    return row;
}

const GameModule& LeaderboardPage::currentGame() const {
    return *services_.games.at(static_cast<std::size_t>(tabs_.checkedId()));
}

bool LeaderboardPage::hasEntries(const GameModule& game) const {
    return isRated(game) || !Results(services_.store).categories(game.rules()).isEmpty();
}

void LeaderboardPage::showGame(const GameModule& game) {
    const GameModules& games = services_.games;
    auto shown = std::ranges::find(games, &game, &GameModules::value_type::get);
    if (!hasEntries(game)) {
        // Ratings, which list the bots from the start, are the last resort.
        shown = std::ranges::max_element(games, {}, [this](const auto& other) {
            return std::pair(hasEntries(*other), !isRated(*other));
        });
    }
    tabs_.button(static_cast<int>(shown - games.begin()))->setChecked(true);
    players_->offer({});
    modes_->clear();
    loadGame();
    (list_->isHidden() ? static_cast<QWidget*>(noRecords_) : modes_)->setFocus();
}

void LeaderboardPage::loadGame() {
    const GameModule& game = currentGame();
    setAccent(this, game.accent());
    QList<Participant> players;
    if (isRated(game)) {
        for (const Rating& rating : ratings()) {
            players << rating.participant;
        }
    } else {
        players = Profiles(services_.store).all() << Participant();
    }
    players_->offer(players);
    loadCategories();
}

std::optional<qint64> LeaderboardPage::chosenProfile() const {
    const std::optional<Participant> player = players_->chosen();
    return player && player->isPerson() ? std::optional<qint64>(player->id) : std::nullopt;
}

void LeaderboardPage::loadCategories() {
    const GameModule& game = currentGame();
    const auto before = categories_.value(modes_->currentIndex(), Category());
    categories_.clear();
    modes_->clear();
    for (const Category& category :
         Results(services_.store).categories(game.rules(), chosenProfile())) {
        categories_.append(category);
        modes_->addItem(game.categoryName(category));
    }
    if (isRated(game)) {
        categories_.append(std::nullopt);
        modes_->addItem(tr("Ratings, from all modes"));
    }
    modes_->setCurrentIndex(std::max(0, static_cast<int>(categories_.indexOf(before))));
    noRecords_->setTexts(tr("No records yet"),
                         tr("Finish a game, and your best results will appear here."),
                         tr("Play %1").arg(game.name()));
    loadLines();
}

void LeaderboardPage::loadLines() {
    const bool isEmpty = categories_.isEmpty();
    const Portraits portraits(services_.store);
    const GameTerms terms = currentGame().terms();
    if (const std::optional<Category> category = categories_.value(modes_->currentIndex())) {
        QList<Ranked> lines = scoreLines(*category);
        QStringList titles{terms.score, terms.effort};
        if (currentGame().rules().modeOf(*category).ranking == Ranking::FastestWin) {
            std::ranges::reverse(titles);
            for (Ranked& line : lines) {
                std::swap(line.figure, line.detail);
            }
        }
        model_.setLines(lines, titles, portraits);
    } else {
        model_.setLines(isEmpty ? QList<Ranked>() : ratingLines(),
                        {tr("Rating"), tr("Won – drawn – lost")}, portraits);
    }
    podium_->setLines(model_.lines(), portraits);
    modes_->setEnabled(!isEmpty);
    list_->setHidden(isEmpty);
    noRecords_->setVisible(isEmpty);
    table_->selectRow(0);
    watch_->setEnabled(chosenResult().has_value());
    watch_->setVisible(watch_->isEnabled());
    table_->setColumnHidden(RankingModel::DateColumn, !watch_->isEnabled());
    fitToWidth();
}

QList<Rating> LeaderboardPage::ratings() const {
    const auto* bots = currentGame().part<BotProvider>();
    return Ratings(services_.store, currentGame().rules())
        .all(bots != nullptr ? bots->outsideBots(services_.store) : QList<Participant>());
}

QList<Ranked> LeaderboardPage::ratingLines() const {
    const std::optional<Participant> wanted = players_->chosen();
    QList<Ranked> lines;
    for (int place = 0; const auto& [player, points, wins, draws, losses] : ratings()) {
        ++place;
        if (!wanted || wanted->isSameAs(player)) {
            lines << Ranked{.place = place,
                            .participant = player,
                            .name = currentGame().nameOf(player),
                            .figure = QString::number(qRound(points)),
                            .detail = QString("%L1 – %L2 – %L3").arg(wins).arg(draws).arg(losses),
                            .isOwn = player.isSameAs(services_.signedIn)};
        }
    }
    return lines;
}

QList<Ranked> LeaderboardPage::scoreLines(const Category& category) const {
    const GameModule& game = currentGame();
    QList<Ranked> lines;
    for (int place = 0; const Score& score :
                        Results(services_.store)
                            .top(game.rules(), category, RankingModel::length, chosenProfile())) {
        const Participant player = score.profile.isEmpty()
                                       ? Participant()
                                       : Participant{Participant::Kind::Profile,
                                                     score.profile.toStdString(), score.profileId};
        lines << Ranked{.place = ++place,
                        .participant = player,
                        .name = GameModule::personName(player),
                        .figure = QLocale().toString(score.result.score),
                        .detail = game.effortText(category, score.result.effort),
                        .date = score.finishedAt.date(),
                        .result = score.id,
                        .isOwn = score.profileId == services_.signedIn.id};
    }
    return lines;
}

std::optional<qint64> LeaderboardPage::chosenResult() const {
    return model_.lines().value(table_->currentIndex().row()).result;
}

void LeaderboardPage::watch() {
    if (const auto id = chosenResult(); id && Results(services_.store).replayOf(*id)) {
        services_.launcher->watchResult(*id);
    }
}

void LeaderboardPage::fitToWidth() {
    podium_->setVisible(!list_->isHidden() && width() >= scaledByFont(roomyWidth));
    table_->verticalHeader()->setMinimumSectionSize(scaledByFont(7 * Theme::spacing / 2));
}

void LeaderboardPage::resizeEvent(QResizeEvent* event) {
    CentredPage::resizeEvent(event);
    fitToWidth();
}

void LeaderboardPage::keyPressEvent(QKeyEvent* event) {
    if (table_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        watch();
    } else {
        CentredPage::keyPressEvent(event);
    }
}

} // namespace quartet
