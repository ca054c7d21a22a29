#include "app/desktop/profiles/profile_page.h"

#include "app/desktop/profiles/history_plot.h"
#include "app/desktop/profiles/medal_list.h"
#include "app/desktop/profiles/medal_row.h"
#include "common/storage/ratings.h"
#include "common/storage/results.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/painted_widget.h"

#include <QComboBox>
#include <QShowEvent>

#include <ranges>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int mostScores = 100;

} // namespace

ProfilePage::ProfilePage(const AppServices& services, ProfileActions& actions)
    : services_(services), medals_(services), name_(new ElidedLabel(TextStyle::Title)),
      summary_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)),
      create_(makeButton(Emphasis::Secondary)), medalRow_(new MedalRow), medalList_(new MedalList),
      figures_(makeComboBox()), plot_(new HistoryPlot), chart_(new Panel),
      empty_(new EmptyNote(Glyph::Trophy)) {
    figures_->setMinimumContentsLength(28);
    chart_->column().addWidget(figures_, 0, Qt::AlignLeft);
    chart_->column().addWidget(plot_, 1);
    column().addLayout(makeHeading(actions));
    column().addLayout(makeTabs());
    column().addWidget(chart_, 1);
    column().addWidget(empty_, 1);
    column().addWidget(medalList_, 1);

    connect(&medals_, &MedalCase::changed, this, &ProfilePage::showTab);
    connect(figures_, &QComboBox::activated, this, &ProfilePage::plot);
    connect(empty_->button(), &QPushButton::clicked, this,
            [this] { services_.launcher->askForSetup(currentGame()); });
    keepTranslated(this, [this] {
        nameComboBox(figures_, tr("Plot"));
        if (isVisible()) {
            reload();
        }
    });
}

QLayout* ProfilePage::makeHeading(ProfileActions& actions) {
    auto* face = new PaintedWidget([this](QPainter& painter, const QRect& rect, const Theme&) {
        portraits_.paint(painter, services_.signedIn, rect);
    });
    face->setFixedSize(QSize(1, 1) * scaledByFont(7 * step));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name_);
    words->addWidget(summary_);
    auto* row = new QHBoxLayout;
    row->addWidget(face);
    row->addLayout(words, 1);
    row->addWidget(create_);
    connect(create_, &QPushButton::clicked, &actions, &ProfileActions::askForNew);

    const auto addButton = [&](void (ProfileActions::*ask)()) {
        QPushButton* button = makeButton(Emphasis::Secondary);
        connect(button, &QPushButton::clicked, &actions, ask);
        row->addWidget(button);
        forProfiles_ << button;
        return button;
    };
    QPushButton* edit = addButton(&ProfileActions::askToEdit);
    QPushButton* reset = addButton(&ProfileActions::askToReset);
    QPushButton* remove = addButton(&ProfileActions::askToDelete);
    keepTranslated(this, [=, this] {
        create_->setText(tr("Choose a name and picture…"));
        edit->setText(tr("Name and picture…"));
        reset->setText(tr("Reset…"));
        remove->setText(tr("Delete…"));
    });
    return row;
}

QLayout* ProfilePage::makeTabs() {
    auto* row = new QHBoxLayout;
    for (const Tab tab : {ResultsTab, GameMedalsTab, SuiteMedalsTab}) {
        tabs_.addButton(makeTab(), tab);
        row->addWidget(tabs_.button(tab));
    }
    tabs_.button(ResultsTab)->setChecked(true);
    row->addWidget(medalRow_, 1);
    connect(&tabs_, &QButtonGroup::idToggled, this, [this](int /*tab*/, bool isChosen) {
        if (isChosen) {
            showTab();
        }
    });
    connect(medalRow_, &MedalRow::clicked, tabs_.button(GameMedalsTab), &QAbstractButton::click);
    return row;
}

const GameModule& ProfilePage::currentGame() const {
    return *services_.games.at(static_cast<std::size_t>(game_));
}

void ProfilePage::showGame(const GameModule& game) {
    const GameModules& games = services_.games;
    games_->choose(static_cast<int>(std::ranges::find(games, &game, &GameModules::value_type::get) -
                                    games.begin()));
    games_->focusChoice();
}

void ProfilePage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        reload();
    }
}

void ProfilePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        medals_.close();
    }
}

void ProfilePage::reload() {
    gamesPlayed_ = 0;
    QList<Choice> choices;
    for (const auto& game : services_.games) {
        gamesPlayed_ += History(services_.store, game->rules().id).gamesPlayed();
        choices << Choice{game->name(), game->progress(services_),
                          [&game](QPainter& painter, QSize size, const Theme& theme) {
                              game->makePreview()->paint(painter, size, 0, theme);
                          }};
    }
    portraits_ = Portraits(services_.store);
    name_->setText(GameModule::personName(services_.signedIn));
    create_->setVisible(services_.signedIn.id == 0);
    for (QWidget* button : std::as_const(forProfiles_)) {
        button->setHidden(services_.signedIn.id == 0);
    }

    delete games_;
    games_ = new TileGroup(tr("Progress"), choices, game_);
    games_->setPictures(TileGroup::Pictures::Beside);
    column().insertWidget(1, games_);
    games_->show();
    games_->focusChoice();
    connect(games_, &TileGroup::choiceChanged, this, [this](int index) {
        game_ = index;
        medals_.hurry(currentGame());
        listFigures();
    });
    listFigures();
    medals_.open(currentGame()); // Last, so that the page's own reads need not wait for it.
}

/// What is worth plotting follows from how the game's modes rank their results.
void ProfilePage::listFigures() {
    const GameModule& game = currentGame();
    const GameRules& rules = game.rules();
    Store& store = services_.store;
    setAccent(this, game.accent());
    figures_->clear();
    histories_.clear();
    const auto offer = [this](const QString& title, std::function<QList<Moment>()> read) {
        figures_->addItem(title);
        histories_ << std::move(read);
    };
    if (std::ranges::any_of(rules.modes, &Mode::isRated) && services_.signedIn.id != 0) {
        offer(tr("Rating"), [&] { return Ratings(store, rules).history(services_.signedIn); });
    }
    const auto modesThat = [&](auto qualifies) {
        QStringList ids;
        for (const Mode& mode : rules.modes | std::views::filter(qualifies)) {
            ids << QString::fromStdString(mode.id);
        }
        return ids;
    };
    History history(store, rules.id);
    for (const auto& [title, moments] :
         {std::pair(tr("Matches won"), history.wins(modesThat(std::not_fn(&Mode::hasBestScores)))),
          {tr("Levels solved"), history.boardsWon(modesThat(&Mode::hasLevels))}}) {
        if (!moments.isEmpty()) {
            offer(title, [all = moments] { return all; });
        }
    }
    for (const Category& category : Results(store).categories(rules, store.profile())) {
        // A series would add an entry for every day.
        const Mode& mode = rules.modeOf(category);
        if (mode.ranking == Ranking::MostPoints && !mode.isSeries()) {
            offer(game.categoryName(category), [&store, category] {
                return History(store, category.game).scores(category, mostScores);
            });
        }
    }
    plot();
    empty_->setTexts(tr("Nothing to plot yet"), tr("Your results will appear here, game by game."),
                     tr("Play %1").arg(game.name()));
    showTab();
}

void ProfilePage::showTab() {
    const MedalShelf ofGame = medals_.shelfOf(currentGame());
    const MedalShelf ofSuite = medals_.suiteShelf();
    summary_->setText(tr("%Ln game(s) played", nullptr, gamesPlayed_) + " · " + medals_.summary());
    tabs_.button(ResultsTab)->setText(tr("Results"));
    tabs_.button(GameMedalsTab)->setText(ofGame.heading());
    tabs_.button(SuiteMedalsTab)->setText(ofSuite.heading());

    const bool showsResults = tabs_.checkedId() == ResultsTab;
    medalRow_->setShelf(showsResults ? ofGame : MedalShelf());
    chart_->setVisible(showsResults && !plot_->moments().isEmpty());
    empty_->setVisible(showsResults && plot_->moments().isEmpty());
    medalList_->setHidden(showsResults);
    if (!showsResults) {
        const MedalShelf& shown = tabs_.checkedId() == GameMedalsTab ? ofGame : ofSuite;
        medalList_->setShelf(shown);
        medals_.markSeen(shown);
    }
}

void ProfilePage::plot() {
    plot_->setMoments(histories_.isEmpty() ? QList<Moment>()
                                           : histories_.at(figures_->currentIndex())());
}

} // namespace quartet
