#include "games/sokoban/ui/library/library_page.h"

#include "common/storage/cause.h"
#include "common/storage/store.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/library/collection_export.h"
#include "games/sokoban/ui/library/level_grid.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

} // namespace

LibraryPage::LibraryPage(SokobanContext context, Place place)
    : context_(std::move(context)), place_(std::move(place)),
      model_(context_.collections.campaign()), title_(makeLabel(TextStyle::Heading)),
      subtitle_(makeLabel(TextStyle::Caption, Emphasis::Secondary)), shelfList_(new QListWidget),
      progressText_(makeLabel(TextStyle::Strong)), progress_(new QProgressBar),
      search_(new QLineEdit), nextUnsolved_(makeButton(Emphasis::Secondary)),
      collection_(makeButton(Emphasis::Secondary)), grid_(new LevelGrid(model_)),
      details_(makeLabel(TextStyle::Caption)), edit_(makeButton(Emphasis::Secondary)),
      play_(makeButton(Emphasis::Primary)) {
    setAccent(this, context_.game.accent());
    setFocusProxy(grid_);
    context_.collections.takeSaved(); // An earlier save must not override `place`.

    shelfList_->setFont(fontFor(TextStyle::Body));
    Panel* shelves = inPanel(shelfList_);
    progressText_->setIndent(step / 2);
    progressText_->setWordWrap(true);
    shelves->column().addWidget(progressText_);
    shelves->column().addWidget(progress_);
    shelves->column().addLayout(makeSeriesButtons());
    shelves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    shelves->setMaximumWidth(scaledByFont(38 * step));
    auto* halves = new QHBoxLayout;
    halves->setContentsMargins(QMargins() + 3 * step / 2);
    halves->setSpacing(3 * step / 2);
    halves->addWidget(shelves, 1);
    halves->addLayout(makeLevels(), 3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(halves, 1);

    connect(shelfList_, &QListWidget::currentRowChanged, this, [this](int row) {
        place_ = {shelves_.at(row).id};
        loadLevels();
    });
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

/// Whoever plays from the library is led back here, and so never sees the set-up dialog's modes.
QLayout* LibraryPage::makeSeriesButtons() {
    const auto start = [this](const char* mode, Difficulty difficulty) {
        context_.services.launcher->play(context_.game, {{rules().id, mode, difficulty}});
    };
    QPushButton* endless = makeButton(Emphasis::Secondary);
    QPushButton* daily = makeButton(Emphasis::Secondary);
    keepTranslated(this, [=, this] {
        endless->setText(context_.game.describeMode(endlessMode).title);
        daily->setText(context_.game.describeMode(dailyMode).title);
    });
    attachMenu(endless, [=, this](QMenu& menu) {
        for (const Difficulty difficulty : allDifficulties) {
            context_.series.prepare(context_.services.seed.value_or(context_.series.freshSeed()),
                                    difficulty);
            menu.addAction(context_.game.difficultyName(difficulty), this,
                           [=] { start(endlessMode, difficulty); });
        }
    });
    connect(daily, &QPushButton::clicked, this, [=] { start(dailyMode, {}); });
    auto* column = new QVBoxLayout;
    column->addWidget(endless);
    column->addWidget(daily);
    return column;
}

QLayout* LibraryPage::makeLevels() {
    search_->setFont(fontFor(TextStyle::Body));
    auto* top = new QHBoxLayout;
    top->setSpacing(step);
    top->addWidget(search_, 1);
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
    bottom->addWidget(edit_);
    bottom->addWidget(play_);

    auto* column = new QVBoxLayout;
    column->setSpacing(step);
    column->addLayout(top);
    column->addWidget(inPanel(grid_), 1);
    column->addLayout(bottom);

    Keys::bind(find_, "sokoban/library/search", context_.services.preferences.keys(), *this);
    connect(&find_, &QAction::triggered, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(search_, &QLineEdit::textEdited, this, [this](const QString& text) {
        model_.search(text);
        grid_->setCurrentIndex(model_.index(0));
        followChoice();
    });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LibraryPage::followChoice);
    connect(grid_, &QListView::doubleClicked, this, &LibraryPage::play);
    connect(play_, &QPushButton::clicked, this, &LibraryPage::play);
    connect(nextUnsolved_, &QPushButton::clicked, this, &LibraryPage::playNextUnsolved);
    connect(edit_, &QPushButton::clicked, this, [this] {
        attempt(this, tr("The level cannot be edited"), {},
                [this] { context_.edit(chosenLevel().value_or(Entry{}), place_); });
    });
    attachMenu(collection_, [this](QMenu& menu) { fillCollectionMenu(menu); });
    return column;
}

void LibraryPage::retranslate() {
    back_.setText(tr("Back"));
    open_.setText(tr("Open file"));
    shelfList_->setAccessibleName(tr("Collections"));
    grid_->setAccessibleName(tr("Levels"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(search_->placeholderText());
    nextUnsolved_->setText(tr("Next unsolved"));
    collection_->setText(tr("Collection"));
    edit_->setText(tr("Edit"));
    play_->setText(tr("Play"));
    if (isVisible()) {
        context_.collections.forget(); // Its problems were put into words when it was read.
        loadShelves();
    }
}

void LibraryPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        place_ = context_.collections.takeSaved().value_or(place_);
        loadShelves();
        context_.series.prepare(context_.services.today());
    }
}

void LibraryPage::loadShelves() {
    shelves_ =
        QList<Library::Shelf>{{.title = "Quartet"}} + context_.collections.library().shelves();
    if (std::ranges::count(shelves_, place_.shelf, &Library::Shelf::id) == 0) {
        place_ = {};
    }
    const QSignalBlocker silence(shelfList_);
    shelfList_->clear();
    for (const Library::Shelf& shelf : std::as_const(shelves_)) {
        shelfList_->addItem(shelf.title.simplified());
        if (shelf.id == place_.shelf) {
            shelfList_->setCurrentRow(shelfList_->count() - 1);
        }
    }
    loadLevels();
}

void LibraryPage::loadLevels() {
    const Library::Shelf& shelf = shelves_.at(shelfList_->currentRow());
    Collection collection;
    failure_.clear();
    if (shelf.isOwn) {
        context_.collections.forget(); // Another window may have saved into it.
    }
    try {
        collection = context_.collections.load(shelf.id);
    } catch (const InvalidData& error) {
        failure_ = causeOf(error);
    }
    const auto count = static_cast<int>(collection.levels.size());
    title_->setText(shelf.title.simplified());
    QStringList notes{shelf.isStored
                          ? collection.author.simplified()
                          : tr("It could not be stored yet, and may be gone after you quit")};
    if (collection.isEncodingGuessed) {
        notes << tr("If titles look wrong, choose a text encoding: it was guessed");
    }
    notes.removeAll(QString());
    subtitle_->setText(notes.join(" · "));
    subtitle_->setHidden(subtitle_->text().isEmpty());
    search_->clear();
    model_.setCollection(std::move(collection), Progress(context_.services.store));
    progress_->setRange(0, std::max(1, count));
    const Progress::Tally tally = model_.tally();
    progress_->setValue(tally.solved);
    progressText_->setText(
        (tr("Solved: %L1 of %L2").arg(tally.solved).arg(count) + '\n' + tally.helpText())
            .trimmed());
    progress_->setAccessibleName(progressText_->text());
    nextUnsolved_->setEnabled(model_.unsolvedFrom(0).has_value());
    choose(std::min(place_.index, count - 1));
}

void LibraryPage::choose(int level) {
    grid_->setCurrentIndex(model_.rowOf(level));
    // Queued, since the grid may not have its size yet.
    QMetaObject::invokeMethod(
        grid_,
        [this] { grid_->scrollTo(grid_->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
    followChoice();
}

std::optional<Entry> LibraryPage::chosenLevel() const {
    const QModelIndex row = grid_->currentIndex();
    return row.isValid() ? std::optional(model_.collection().levels.at(model_.indexAt(row)))
                         : std::nullopt;
}

void LibraryPage::followChoice() {
    const auto level = chosenLevel();
    if (level) {
        place_.index = model_.indexAt(grid_->currentIndex());
        details_->setText(LevelModel::describe(*level).left(1000));
    } else {
        details_->setText(search_->text().isEmpty() ? failure_
                                                    : tr("No level matches the search."));
    }
    edit_->setEnabled(level.has_value());
    play_->setEnabled(level && level->isPlayable());
}

void LibraryPage::play() {
    if (play_->isEnabled()) {
        attempt(this, tr("The level cannot be opened"), {}, [this] { context_.play(place_); });
    }
}

void LibraryPage::playNextUnsolved() {
    if (const auto next = model_.unsolvedFrom(place_.index)) {
        search_->clear();
        model_.search({});
        choose(*next);
        play();
    }
}

void LibraryPage::askForFolder() {
    auto* dialog = new QFileDialog(this, tr("Open folder"));
    dialog->setFileMode(QFileDialog::Directory);
    askForPath(dialog, [this](const QString& path) {
        attempt(this, tr("The folder cannot be opened"), QDir::toNativeSeparators(path),
                [&] { context_.files.openPath(path, context_.services); });
    });
}

void LibraryPage::fillCollectionMenu(QMenu& menu) {
    const Library::Shelf shelf = shelves_.at(shelfList_->currentRow());
    menu.addAction(tr("Export with your solutions…"), this,
                   [this] { CollectionExport::ask(this, context_, model_); })
        ->setEnabled(!model_.collection().levels.isEmpty());
    menu.addAction(tr("Notes"), this,
                   [this] { explain(this, tr("Notes"), model_.collection().notes); })
        ->setEnabled(!model_.collection().notes.isEmpty());
    QMenu* encodings = menu.addMenu(tr("Text encoding"));
    encodings->setEnabled(!shelf.id.isEmpty() && !shelf.isOwn);
    for (const QString& encoding : QStringList{QString()} + offeredEncodings()) {
        QAction* entry =
            encodings->addAction(encoding.isEmpty() ? tr("Guess") : encoding, this, [=, this] {
                changeLibrary([&](Library& library) { library.setEncoding(shelf.id, encoding); });
            });
        entry->setCheckable(!encoding.isEmpty());
        entry->setChecked(encoding.compare(model_.collection().encoding, Qt::CaseInsensitive) == 0);
    }
    menu.addSeparator();
    menu.addAction(tr("Remove…"), this, [this, shelf] { askToRemove(shelf); })
        ->setEnabled(!shelf.id.isEmpty());
}

void LibraryPage::askToRemove(const Library::Shelf& shelf) {
    const QString keptIn = QDir::toNativeSeparators(context_.collections.library().removedFolder());
    const QString outcome = shelf.isOwn ? tr("“%1” will leave the library. Its levels stay as a "
                                             "file in %2, which you can open again.")
                                              .arg(shelf.title, keptIn)
                                        : tr("“%1” will leave the library. The file that it "
                                             "came from and your solutions stay.")
                                              .arg(shelf.title);
    confirm(this, tr("Remove this collection?"), outcome, tr("Remove"), [this, id = shelf.id] {
        changeLibrary([&](Library& library) { library.remove(id); });
    });
}

void LibraryPage::changeLibrary(const std::function<void(Library&)>& change) {
    attempt(this, tr("The collection was not changed"), {},
            [&] { change(context_.collections.library()); });
    context_.collections.forget();
    loadShelves();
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
