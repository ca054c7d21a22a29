#include "games/sokoban/ui/library/library_page.h"

#include "common/storage/cause.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/library/filter_bar.h"
#include "games/sokoban/ui/library/level_grid.h"
#include "games/sokoban/ui/library/level_words.h"
#include "games/sokoban/ui/library/shelf_panel.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

} // namespace

LibraryPage::LibraryPage(SokobanContext context, Place place)
    : context_(std::move(context)), shelf_{LevelQuery::Scope::Collection, place.shelf},
      place_(std::move(place)), model_(context_.collections.campaign()),
      title_(new ElidedLabel(TextStyle::Heading)),
      subtitle_(new ElidedLabel(TextStyle::Caption, Emphasis::Secondary)),
      shelves_(new ShelfPanel(context_)), search_(new QLineEdit),
      searchAll_(makeButton(Emphasis::Secondary)), filter_(makeButton(Emphasis::Secondary)),
      nextUnsolved_(makeButton(Emphasis::Secondary)), collection_(makeButton(Emphasis::Secondary)),
      filters_(new FilterBar), claimOffer_(makeClaimOffer()), grid_(new LevelGrid(model_)),
      details_(makeLabel(TextStyle::Caption)), edit_(makeButton(Emphasis::Secondary)),
      play_(makeButton(Emphasis::Primary)) {
    setAccent(this, context_.game.accent());
    setFocusProxy(grid_);
    context_.collections.takeSaved(); // An earlier save must not override `place`.

    auto* halves = new QHBoxLayout;
    halves->setContentsMargins(QMargins() + 3 * step / 2);
    halves->setSpacing(3 * step / 2);
    halves->addWidget(shelves_, 1);
    halves->addLayout(makeLevels(), 3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(halves, 1);

    connectLevels();
    connect(shelves_, &ShelfPanel::chosen, this, [this] {
        search_->clear();
        showShelf();
    });
    connect(&menu_, &CollectionMenu::changed, this, &LibraryPage::loadLibrary);
    keepTranslated(this, [this] { retranslate(); });
}

QWidget* LibraryPage::makeBar() {
    auto* bar = new Bar;
    KeyMap& keys = context_.services.preferences.keys();
    keys.bind(back_, "page/back");
    keys.bind(open_, "window/open");
    Keys::bind(importFolder_, "sokoban/library/folder", keys, *this);
    Keys::bind(paste_, "sokoban/library/paste", keys, *this);
    Keys::bind(newLevel_, "sokoban/library/new", keys, *this);
    const auto add = [&](QAction& action, Glyph glyph, auto respond) {
        connect(&action, &QAction::triggered, this, respond);
        bar->row().addWidget(new BarButton({&action, glyph}, &action == &back_
                                                                 ? BarButton::Parts::Symbol
                                                                 : BarButton::Parts::Both));
    };
    add(back_, Glyph::Back, [this] { emit backRequested(); });
    bar->addTitles(title_, subtitle_);
    add(open_, Glyph::Open, [this] { context_.services.launcher->askForFile(); });
    open_.setShortcutContext(Qt::WidgetShortcut); // It only names the key, which the menu answers.
    add(importFolder_, Glyph::Grid, [this] { askForFolder(); });
    add(paste_, Glyph::Paste, [this] {
        attempt(this, tr("Nothing was pasted"), {}, [this] {
            context_.files.openText(QGuiApplication::clipboard()->text(), context_.services);
        });
    });
    add(newLevel_, Glyph::Plus, [this] { context_.edit({}, std::nullopt); });
    return bar;
}

QLayout* LibraryPage::makeLevels() {
    search_->setFont(fontFor(TextStyle::Body));
    filter_->setCheckable(true);
    filters_->hide();
    auto* top = new QHBoxLayout;
    top->setSpacing(step);
    top->addWidget(search_, 1);
    top->addWidget(searchAll_);
    top->addWidget(filter_);
    top->addWidget(nextUnsolved_);
    top->addWidget(collection_);

    details_->setWordWrap(true);
    details_->setAlignment(Qt::AlignTop);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    details_->setFixedHeight(3 * details_->fontMetrics().lineSpacing());
    play_->setMinimumWidth(14 * step);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(step);
    bottom->addWidget(details_, 1);
    bottom->addWidget(new BarButton({&favourite_, Glyph::Heart}, BarButton::Parts::Symbol));
    bottom->addWidget(edit_);
    bottom->addWidget(play_);

    auto* column = new QVBoxLayout;
    column->setSpacing(step);
    column->addLayout(top);
    column->addWidget(filters_);
    column->addWidget(claimOffer_);
    column->addWidget(inPanel(grid_), 1);
    column->addLayout(bottom);
    return column;
}

QWidget* LibraryPage::makeClaimOffer() {
    auto* offer = new QWidget;
    QLabel* words = makeLabel(TextStyle::Body, Emphasis::Secondary);
    words->setWordWrap(true);
    QPushButton* claim = makeButton(Emphasis::Secondary);
    auto* row = new QHBoxLayout(offer);
    row->setContentsMargins({});
    row->addWidget(words, 1);
    row->addWidget(claim);
    keepTranslated(offer, [=] {
        words->setText(
            tr("This file has solutions. If they are yours, its levels count as solved."));
        claim->setText(tr("They are mine"));
    });
    connect(claim, &QPushButton::clicked, this, [this] {
        grid_->setFocus();
        menu_.claim(shelf_.shelf);
    });
    return offer;
}

void LibraryPage::connectLevels() {
    KeyMap& keys = context_.services.preferences.keys();
    Keys::bind(find_, "sokoban/library/search", keys, *this);
    Keys::bind(favourite_, "sokoban/library/favourite", keys, *this);
    connect(&find_, &QAction::triggered, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    favourite_.setCheckable(true);
    connect(&favourite_, &QAction::triggered, this, &LibraryPage::toggleFavourite);
    const auto showFromTheTop = [this] {
        place_.index = -1;
        showLevels();
    };
    connect(search_, &QLineEdit::textEdited, this, showFromTheTop);
    connect(searchAll_, &QPushButton::clicked, this, [this] {
        search_->setFocus();
        shelves_->list(model_.finder().catalogue(), {LevelQuery::Scope::Everything});
        showShelf();
    });
    connect(filters_, &FilterBar::changed, this, showFromTheTop);
    // A filter that is out of sight must not hide levels.
    connect(filter_, &QPushButton::toggled, this, [this](bool isOn) {
        filters_->setVisible(isOn);
        filters_->clear();
        showLevels();
    });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LibraryPage::followChoice);
    connect(grid_, &QListView::doubleClicked, this, &LibraryPage::play);
    connect(play_, &QPushButton::clicked, this, &LibraryPage::play);
    connect(nextUnsolved_, &QPushButton::clicked, this, &LibraryPage::playNextUnsolved);
    connect(edit_, &QPushButton::clicked, this, [this] {
        attempt(this, tr("The level cannot be edited"), {},
                [this] { context_.edit(chosenEntry(), place_); });
    });
    attachMenu(collection_, [this](QMenu& menu) { menu_.fill(menu, *volume()); });
}

void LibraryPage::retranslate() {
    back_.setText(tr("Back"));
    open_.setText(tr("Open files"));
    grid_->setAccessibleName(tr("Levels"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(search_->placeholderText());
    searchAll_->setText(tr("Search all"));
    filter_->setText(tr("Filter"));
    nextUnsolved_->setText(tr("Next unsolved"));
    collection_->setText(tr("Collection"));
    edit_->setText(tr("Edit"));
    play_->setText(tr("Play"));
    if (isVisible()) {
        loadLibrary(); // Problems and bundled titles were put into words when they were read.
    }
}

void LibraryPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    if (const auto saved = context_.collections.takeSaved()) {
        place_ = *saved;
        shelf_ = {LevelQuery::Scope::Collection, saved->shelf};
        search_->clear();
        filters_->clear();
    }
    loadLibrary();
    context_.series.prepare(context_.services.today());
}

void LibraryPage::loadLibrary() {
    context_.collections.forget(); // Another window may have changed it.
    model_.setFinder({context_.collections.catalogue(), context_.services.store});
    shelves_->list(model_.finder().catalogue(), shelf_);
    showShelf();
}

const Catalogue::Volume* LibraryPage::volume() const {
    const Catalogue& catalogue = model_.finder().catalogue();
    const auto number = shelf_.scope == LevelQuery::Scope::Collection
                            ? catalogue.volumeOf(shelf_.shelf)
                            : std::nullopt;
    return number ? &catalogue.volumes()[*number] : nullptr;
}

void LibraryPage::showShelf() {
    shelf_ = shelves_->query();
    const LevelFinder& finder = model_.finder();
    const QList<Catalogue::Spot> spots = finder.find(shelf_);
    Progress::Tally tally;
    QSet<QString> authors;
    bool hasUnclaimed = false;
    for (const Catalogue::Spot spot : spots) {
        const LevelSummary& level = finder.catalogue().at(spot);
        const auto mark = finder.markOf(level);
        tally.add(mark);
        authors << level.author;
        hasUnclaimed = hasUnclaimed || (!mark && level.solutionMoves > 0);
    }
    shelves_->showTally(tally, static_cast<int>(spots.size()));
    filters_->offerAuthors(authors.values());
    title_->setText(shelves_->title());
    subtitle_->setText(subtitle());
    subtitle_->setHidden(subtitle_->text().isEmpty());
    collection_->setEnabled(volume() != nullptr);
    claimOffer_->setVisible(hasUnclaimed && volume() != nullptr);
    showLevels();
}

QString LibraryPage::subtitle() {
    if (volume() == nullptr) {
        return {};
    }
    const Library::Shelf& shelf = volume()->shelf;
    QStringList notes{shelf.isStored
                          ? shelf.author.simplified()
                          : tr("It could not be stored yet, and may be gone after you quit")};
    if (shelf.isEncodingGuessed) {
        notes << tr("If titles look wrong, choose a text encoding: it was guessed");
    }
    notes.removeAll(QString());
    return notes.join(" · ");
}

void LibraryPage::showLevels() {
    LevelQuery query = shelf_;
    query.text = search_->text();
    filters_->fillIn(query);
    const Place wanted = place_;
    model_.ask(query);
    const QModelIndex row = model_.rowOf(wanted);
    grid_->setCurrentIndex(row.isValid() ? row : model_.index(0));
    // Queued, since the grid may not have its size yet.
    QMetaObject::invokeMethod(
        grid_,
        [this] { grid_->scrollTo(grid_->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
    // It takes the place of Next unsolved, so that the row keeps its width.
    const bool canWiden = !query.text.isEmpty() && query.scope != LevelQuery::Scope::Everything;
    nextUnsolved_->setHidden(canWiden);
    searchAll_->setVisible(canWiden);
    nextUnsolved_->setEnabled(model_.finder().firstUnsolved(model_.spots(), 0).has_value());
    followChoice();
}

Entry LibraryPage::chosenEntry() {
    return context_.collections.load(place_.shelf).levels.value(place_.index);
}

QString LibraryPage::whyEmpty() const {
    if (!model_.finder().find(shelf_).isEmpty()) {
        return tr("No level matches.");
    }
    if (volume() != nullptr) {
        return volume()->failure;
    }
    return shelf_.scope == LevelQuery::Scope::Favourites
               ? tr("Mark a level with the heart, and it will be here.")
               : tr("The levels that you play will be here.");
}

void LibraryPage::followChoice() {
    const QModelIndex row = grid_->currentIndex();
    const bool isPlayable = row.isValid() && model_.levelAt(row).isPlayable;
    edit_->setEnabled(row.isValid());
    play_->setEnabled(isPlayable);
    favourite_.setEnabled(isPlayable);
    favourite_.setChecked(isPlayable && model_.finder().isFavourite(model_.levelAt(row)));
    if (!row.isValid()) {
        details_->setText(whyEmpty());
        return;
    }
    place_ = model_.placeAt(row);
    const LevelSummary& level = model_.levelAt(row);
    QString problem;
    try {
        problem = level.hasProblem ? chosenEntry().problem : QString();
    } catch (const InvalidData& error) {
        problem = causeOf(error);
    }
    details_->setText(
        LevelWords::describe(level, problem, model_.finder().catalogue(), place_).left(1000));
}

void LibraryPage::play() {
    if (play_->isEnabled()) {
        attempt(this, tr("The level cannot be opened"), {}, [this] { context_.play(place_); });
    }
}

void LibraryPage::playNextUnsolved() {
    const LevelFinder& finder = model_.finder();
    if (const auto next = finder.firstUnsolved(model_.spots(), grid_->currentIndex().row())) {
        grid_->setCurrentIndex(model_.rowOf(finder.catalogue().placeOf(*next)));
        play();
    }
}

void LibraryPage::toggleFavourite() {
    const LevelSummary& level = model_.levelAt(grid_->currentIndex());
    Shortlists(context_.services.store)
        .setFavourite({level.keys.shape(), place_.shelf}, favourite_.isChecked());
    model_.readShortlists(context_.services.store);
    grid_->viewport()->update();
}

void LibraryPage::askForFolder() {
    auto* dialog = new QFileDialog(this, tr("Open folder"));
    dialog->setFileMode(QFileDialog::Directory);
    askForPath(dialog, [this](const QString& path) {
        context_.files.importAll({path}, *window(), context_.services);
    });
}

void LibraryPage::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (grid_->hasFocus() || search_->hasFocus())) {
        play();
    } else {
        FullPage::keyPressEvent(event);
    }
}

} // namespace quartet::sokoban
