#include "games/snake/ui/campaign/map_page.h"

#include "common/storage/cause.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/ui/campaign/level_map.h"
#include "games/snake/ui/campaign/level_panel.h"

#include <QComboBox>
#include <QScrollArea>

namespace quartet::snake {

MapPage::MapPage(const GameModule& game, const Setup& last, AppServices services)
    : game_(game), services_(std::move(services)), library_(services_.store.folder()),
      progress_(services_.store), tally_(new ElidedLabel(TextStyle::Caption, Emphasis::Secondary)),
      collections_(makeComboBox()), scroller_(new QScrollArea),
      panel_(new LevelPanel(game, last.category.difficulty)) {
    setAccent(this, game.accent());
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setWidgetResizable(true);
    panel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* halves = new QHBoxLayout;
    halves->setContentsMargins(QMargins() + 3 * Theme::spacing / 2);
    halves->setSpacing(3 * Theme::spacing / 2);
    halves->addWidget(scroller_, 7);
    halves->addWidget(panel_, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(halves, 1);

    connect(panel_, &LevelPanel::difficultyChanged, this, &MapPage::showLevel);
    connect(panel_, &LevelPanel::playRequested, this, &MapPage::play);
    connect(collections_, &QComboBox::activated, this,
            [this] { load(collections_->currentData().toString(), {}); });
    load(QString::fromStdString(last.source), last.category.board);
    keepTranslated(this, [this] {
        back_.setText(tr("Back"));
        remove_.setText(tr("Remove"));
        open_.setText(tr("Open"));
        modes_.setText(tr("Other modes"));
        nameComboBox(collections_, tr("Levels"));
        collections_->setItemText(0, tr("Campaign"));
        showMap(map_->current());
    });
}

QWidget* MapPage::makeBar() {
    auto* bar = new Bar;
    KeyMap& keys = services_.preferences.keys();
    keys.bind(back_, "page/back");
    keys.bind(open_, "window/open");
    open_.setShortcutContext(Qt::WidgetShortcut); // It only names the key, which the menu answers.
    const auto add = [&](QAction& action, Glyph glyph, auto respond) {
        connect(&action, &QAction::triggered, this, respond);
        auto* button = new BarButton({&action, glyph}, &action == &back_ ? BarButton::Parts::Symbol
                                                                         : BarButton::Parts::Both);
        bar->row().addWidget(button);
        return button;
    };
    add(back_, Glyph::Back, [this] { emit backRequested(); });
    QLabel* title = new ElidedLabel(TextStyle::Heading);
    keepTranslated(title, [this, title] { title->setText(game_.name()); });
    bar->addTitles(title, tally_);
    collections_->setMinimumWidth(scaledByFont(20 * Theme::spacing));
    bar->row().addWidget(collections_);
    QWidget* remove = add(remove_, Glyph::Close, [this] { askToRemove(); });
    connect(&remove_, &QAction::visibleChanged, remove,
            [=, this] { remove->setVisible(remove_.isVisible()); });
    add(open_, Glyph::Open, [this] { services_.launcher->askForFile(); });
    add(modes_, Glyph::Grid, [this] { services_.launcher->askForMode(game_); });
    return bar;
}

void MapPage::load(const QString& id, std::string_view key) {
    const QStringList ids = library_.ids();
    collection_ = LevelCollection::campaign();
    if (ids.contains(id)) {
        try {
            collection_ = library_.load(id);
        } catch (const InvalidData& error) {
            // It is shown all the same, so that it can be removed.
            collection_ = {
                {},
                {{.number = 1, .name = LevelLibrary::titleOf(id), .problem = causeOf(error)}},
                id};
        }
    }
    collections_->clear();
    collections_->addItem(tr("Campaign"));
    for (const QString& each : ids) {
        collections_->addItem(LevelLibrary::titleOf(each), each);
    }
    collections_->setCurrentIndex(static_cast<int>(ids.indexOf(id)) + 1);
    collections_->setHidden(ids.isEmpty());
    remove_.setVisible(ids.contains(id));
    showMap(progress_.suggest(collection_, key).number - 1);
}

void MapPage::showMap(int current) {
    const bool hadFocus = map_ != nullptr && map_->hasFocus();
    map_ = new LevelMap(collection_, progress_, current);
    scroller_->setWidget(map_);
    setFocusProxy(map_);
    if (hadFocus) {
        map_->setFocus();
    }
    connect(map_, &LevelMap::currentChanged, this, &MapPage::showLevel);
    connect(map_, &LevelMap::activated, this, &MapPage::play);
    tally_->setText(tr("%L1 of %L2 stars")
                        .arg(progress_.starsOf(collection_.entries))
                        .arg(3 * collection_.entries.size()));
    showLevel();
    // Once the stones have their places.
    QMetaObject::invokeMethod(this, &MapPage::showLevel, Qt::QueuedConnection);
}

void MapPage::showProblem() {
    const QList<LevelEntry>& entries = collection_.entries;
    if (const auto broken = std::ranges::find_if_not(entries, &LevelEntry::isPlayable);
        broken != entries.end()) {
        showMap(broken->number - 1);
    }
}

void MapPage::showLevel() {
    panel_->showLevel(collection_, collection_.entries.at(map_->current()), progress_);
    scroller_->ensureWidgetVisible(map_->focusProxy());
}

void MapPage::play() {
    if (panel_->canPlay()) {
        services_.launcher->play(
            game_,
            setupOf(collection_, collection_.entries.at(map_->current()), panel_->difficulty()));
    }
}

void MapPage::askToRemove() {
    confirm(this, tr("Remove “%1”?").arg(LevelLibrary::titleOf(collection_.id)),
            tr("Quartet’s copy of these levels is deleted. Your own file and your results stay."),
            tr("Remove"), [this] {
                attempt(this, tr("The levels cannot be removed"), {}, [this] {
                    library_.remove(collection_.id);
                    load({}, {});
                    setFocus();
                });
            });
}

} // namespace quartet::snake
