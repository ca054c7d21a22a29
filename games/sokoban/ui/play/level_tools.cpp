#include "games/sokoban/ui/play/level_tools.h"

#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/library/level_model.h"
#include "games/sokoban/ui/play/narrator.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace quartet::sokoban {
namespace {

constexpr int longestBookmarkName = 48;

/// A tab would start the column of shortcuts.
QString menuText(const QString& name, const QString& detail) {
    return withoutMnemonics(name.simplified().left(longestBookmarkName)) + '\t' + detail;
}

/// A board has a keeper and a wall or a box; moves have neither.
bool looksLikeBoard(const QString& text) {
    return text.contains('#') || text.contains('@');
}

} // namespace

LevelTools::LevelTools(View& view, Setup setup, std::vector<Direction> shortest,
                       SokobanContext context)
    : HistoryBar(view, [this] { return storedSolutions(); }), view_(view), setup_(std::move(setup)),
      shortest_(std::move(shortest)), context_(std::move(context)) {
    createActions();
    applyAids();
    if (setup_.category.mode == endlessMode) {
        row().addWidget(new BarButton({&skip_, Glyph::Dice}, BarButton::Parts::Symbol));
    }
    addMenu([] { return tr("Bookmarks"); }, &LevelTools::fillBookmarks);
    addMenu([] { return tr("Solutions"); }, &LevelTools::fillSolutions);
    addMenu([] { return tr("Tools"); }, &LevelTools::fillTools);
}

void LevelTools::createActions() {
    const auto bind = [this](QAction& action, const QString& id, std::function<void()> respond) {
        bindAction(action, id, std::move(respond));
        action.setAutoRepeat(false);
    };
    // An aid is on or off in the settings under its action's id.
    const auto bindAid = [&](QAction& action, const QString& id, bool usual) {
        action.setCheckable(true);
        action.setChecked(context_.services.preferences.settings().value(id, usual).toBool());
        bind(action, id, [this, &action, id] {
            context_.services.preferences.settings().setValue(id, action.isChecked());
            applyAids();
        });
    };
    bindAid(deadSquares_, "sokoban/dead-squares", View::Aids{}.marksDeadSquares);
    bindAid(warnings_, "sokoban/warnings", View::Aids{}.warns);
    bind(addBookmark_, "sokoban/bookmark", [this] { askForBookmark(); });
    bind(copyMoves_, "sokoban/copy-moves", [this] { copyMoves(view_.game().path()); });
    bind(copyBoard_, "sokoban/copy-board", [this] { copyBoard(); });
    bind(paste_, "sokoban/paste", [this] { paste(); });
    bind(edit_, "sokoban/edit",
         [this] { context_.edit(level(), context_.collections.placeOf(setup_)); });
    bind(describe_, "sokoban/describe",
         [this] { view_.announce(Narrator::describePosition(view_.game())); });
    bind(skip_, "sokoban/skip", [this] {
        context_.services.launcher->play(context_.game, {Series::after(setup_.category)});
    });
    skip_.setVisible(setup_.category.mode == endlessMode);
}

void LevelTools::addMenu(const std::function<QString()>& title, void (LevelTools::*fill)(QMenu&)) {
    QPushButton* button = makeButton(Emphasis::Secondary);
    button->setFlat(true);
    keepTranslated(button, [=] { button->setText(title()); });
    attachMenu(button, [this, fill](QMenu& menu) {
        view_.finishAction();
        (this->*fill)(menu);
    });
    row().addWidget(button);
}

void LevelTools::applyAids() {
    view_.setAids({deadSquares_.isChecked(), warnings_.isChecked()});
}

Entry LevelTools::level() const {
    const auto place = context_.collections.placeOf(setup_);
    return place ? context_.collections.load(place->shelf).levels.at(place->index)
                 : entryFor(view_.game().board());
}

std::vector<std::vector<Direction>> LevelTools::storedSolutions() const {
    std::vector<std::vector<Direction>> all{shortest_};
    for (const Solution& solution : level().solutions) {
        all.push_back(solution.moves);
    }
    Store& store = context_.services.store;
    if (const auto bests = bestsIn(store, setup_.category)) {
        all.push_back(pathOf(store, bests->byMoves.id));
        all.push_back(pathOf(store, bests->byPushes.id));
    } else if (const auto helped = Progress(store).markOf(setup_.category.board)) {
        all.push_back(pathOf(store, helped->scoreId));
    }
    return all;
}

void LevelTools::fillBookmarks(QMenu& menu) {
    const QList<Bookmark> all = bookmarks().all();
    for (const Bookmark& bookmark : all) {
        menu.addAction(menuText(bookmark.name, tr("move %L1").arg(bookmark.moves.size())), this,
                       [this, bookmark] {
                           attempt(this, tr("The bookmark cannot be opened"), bookmark.name, [&] {
                               const auto path = bookmark.moves.isEmpty()
                                                     ? std::vector<Direction>()
                                                     : readLurd(bookmark.moves).directions;
                               bringIn(path, path.size());
                           });
                       })
            ->setEnabled(!view_.game().isSolved());
    }
    menu.addSeparator();
    menu.addAction(&addBookmark_);
    QMenu* removals = menu.addMenu(tr("Remove"));
    removals->setEnabled(!all.isEmpty());
    for (const Bookmark& bookmark : all) {
        removals->addAction(menuText(bookmark.name, {}), this,
                            [this, name = bookmark.name] { bookmarks().remove(name); });
    }
}

void LevelTools::askForBookmark() {
    const QList<Bookmark> others = bookmarks().all();
    const Game& game = view_.game();
    auto* dialog = new FormDialog(tr("New bookmark"), this);
    auto* name = new QLineEdit(tr("After %Ln move(s)", nullptr, game.moves()));
    name->setFont(fontFor(TextStyle::Strong));
    name->setAccessibleName(tr("Name"));
    name->setMaxLength(longestBookmarkName);
    name->selectAll();
    dialog->column().addWidget(name);
    QPushButton* save = dialog->addButtons({});
    name->setFocus();
    const auto followName = [=] {
        const QString wanted = name->text().simplified();
        save->setEnabled(!wanted.isEmpty());
        save->setText(std::ranges::count(others, wanted, &Bookmark::name) > 0 ? tr("Replace")
                                                                              : tr("Save"));
    };
    followName();
    connect(name, &QLineEdit::textChanged, dialog, followName);
    connect(dialog, &QDialog::accepted, this,
            [this, name, moves = lurdOf(game.board(), game.path())] {
                bookmarks().save({name->text().simplified(), moves});
            });
    openWithOverlay(dialog);
}

void LevelTools::fillSolutions(QMenu& menu) {
    const auto offer = [&](const QString& name, int moves, int pushes, const auto& path) {
        menu.addAction(
            menuText(
                name,
                tr("%Ln move(s), %1", nullptr, moves).arg(tr("%Ln push(es)", nullptr, pushes))),
            this, [this, path] { context_.services.launcher->watch(replayOf(setup_, path())); });
    };
    const auto offerOwn = [&](const QString& name, const Score& score) {
        offer(name, score.result.score, score.result.effort,
              [this, score] { return pathOf(context_.services.store, score.id); });
    };
    if (const auto bests = bestsIn(context_.services.store, setup_.category)) {
        offerOwn(tr("Watch your best by moves"), bests->byMoves);
        offerOwn(tr("Watch your best by pushes"), bests->byPushes);
        menu.addAction(tr("Copy your best by moves"), this, [this, best = bests->byMoves] {
            copyMoves(pathOf(context_.services.store, best.id));
        });
        menu.addSeparator();
    }
    for (const Solution& solution : level().solutions) {
        offer(tr("Watch “%1”").arg(solution.title.isEmpty() ? tr("Solution") : solution.title),
              static_cast<int>(solution.moves.size()), solution.pushes,
              [this, moves = solution.moves] {
                  view_.noteHelp();
                  return moves;
              });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Solve the level, and your best will be kept here"))->setEnabled(false);
    }
}

void LevelTools::fillTools(QMenu& menu) {
    for (const QList<QAction*>& group : {stepActions(),
                                         zoomActions(),
                                         {&deadSquares_, &warnings_, &describe_},
                                         {&copyMoves_, &copyBoard_, &paste_}}) {
        menu.addActions(group);
        menu.addSeparator();
    }
    menu.addActions({&skip_, &edit_});
    menu.addAction(tr("About this level"), this, [this] {
        explain(this, tr("About this level"), LevelModel::describe(level()));
    });
}

void LevelTools::copyBoard() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(view_.game().position().toText()));
    view_.announce(tr("The board is on the clipboard."));
}

void LevelTools::copyMoves(std::span<const Direction> path) {
    QGuiApplication::clipboard()->setText(lurdOf(view_.game().board(), path));
    view_.announce(tr("The moves are on the clipboard."));
}

void LevelTools::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    attempt(this, tr("Nothing was pasted"), {}, [&] {
        looksLikeBoard(text) ? context_.files.openText(text, context_.services)
                             : playMoves(readLurd(text));
    });
}

/// Moves that solve the level are played from its start. Others go on from the present position
/// if they can, and otherwise from the start.
void LevelTools::playMoves(const Moves& moves) {
    using enum Replayed::Result;
    const Board& board = view_.game().board();
    std::vector<Direction> path = view_.game().path();
    std::size_t position = path.size() + moves.position;
    path.insert(path.end(), moves.directions.begin(), moves.directions.end());
    Replayed replayed = replayMoves(board, path);
    if (const Replayed fromStart = replayMoves(board, moves.directions);
        fromStart.result == Solved || replayed.result == Illegal) {
        replayed = fromStart;
        path = moves.directions;
        position = moves.position;
    }
    if (replayed.result == Illegal) {
        throw InvalidData(
            tr("The moves do not fit this level: from its start, move %L1 is blocked.")
                .arg(replayed.moves + 1)
                .toStdString());
    }
    // The solving move would end the game, so it cannot wait among those to redo.
    auto length = static_cast<std::size_t>(replayed.moves);
    length -= replayed.result == Solved && position < length ? 1 : 0;
    bringIn(std::span(path).first(length), std::min(position, length));
}

/// Once a board has been solved with help, moves that were kept from any game may be the solver's.
void LevelTools::bringIn(std::span<const Direction> path, std::size_t position) {
    if (!path.empty() && Progress(context_.services.store).hasHadHelp(setup_.category.board)) {
        view_.noteHelp();
    }
    view_.setHistory(path, static_cast<int>(position));
}

} // namespace quartet::sokoban
