#include "games/sokoban/ui/play/level_tools.h"

#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/levels/level_finder.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/library/level_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace quartet::sokoban {
namespace {

/// Moves have neither walls nor a keeper, though their heading may have a `#`.
bool looksLikeBoard(const QString& text) {
    return text.count('#') > 1 || (text.contains('@') && movesIn(text) == text);
}

} // namespace

LevelTools::LevelTools(View& view, Setup setup, std::vector<Direction> shortest,
                       SokobanContext context)
    : HistoryBar(view, [this] { return storedSolutions(); }), view_(view), setup_(std::move(setup)),
      shortest_(std::move(shortest)), context_(std::move(context)),
      options_(view, context_.services.preferences.settings(), *this),
      lines_(view, setup_, context_) {
    createActions();
    if (setup_.category.mode == endlessMode) {
        row().addWidget(new BarButton({&next_, Glyph::Dice}, BarButton::Parts::Symbol));
    }
    row().addWidget(new BarButton({&solutions_, Glyph::List}, BarButton::Parts::Both));
    addMenu([] { return tr("View"); }, &LevelTools::fillView);
    addMenu([] { return tr("Tools"); }, &LevelTools::fillTools);

    view.setFormerBests(lines_.book().bests());
    connect(&view, &View::reopenRequested, this, [this](const std::vector<Track>& tracks) {
        context_.services.launcher->playOn(context_.game, setup_, tracks);
    });
    if (setup_.category.mode == classicMode) {
        Shortlists lists(context_.services.store);
        favourite_.setChecked(std::ranges::count(lists.items(Shortlists::List::Favourites),
                                                 shortlistItem().shape,
                                                 &Shortlists::Item::shape) > 0);
        lists.add(Shortlists::List::Recent, shortlistItem());
    }
}

void LevelTools::createActions() {
    const auto bind = [this](QAction& action, const QString& id, std::function<void()> respond) {
        bindAction(action, id, std::move(respond));
        action.setAutoRepeat(false);
    };
    bind(solutions_, "sokoban/solutions", [this] { lines_.showList(); });
    bind(savePosition_, "sokoban/bookmark", [this] { lines_.askToSave(); });
    bind(copyMoves_, "sokoban/copy-moves", [this] {
        const Game& game = view_.game();
        if (game.moves() == 0) {
            view_.announce(tr("There are no moves to copy."));
            return;
        }
        copy(game.isReversed() ? textOf(game.line()) : lurdOf(game.level(), game.path()),
             tr("The moves are on the clipboard."));
    });
    bind(copyBoard_, "sokoban/copy-board", [this] {
        copy(QString::fromStdString(view_.game().line().position().toText()),
             tr("The board is on the clipboard."));
    });
    bind(paste_, "sokoban/paste", [this] { paste(); });
    bind(edit_, "sokoban/edit",
         [this] { context_.edit(level(), context_.collections.placeOf(setup_)); });
    bind(describe_, "sokoban/describe",
         [this] { view_.announce(view_.narrator().describePosition()); });
    bind(next_, "sokoban/skip", [this] {
        setup_.category.mode == endlessMode
            ? context_.services.launcher->play(context_.game, {Series::after(setup_.category)})
            : goToNeighbour(1);
    });
    bind(previous_, "sokoban/previous", [this] { goToNeighbour(-1); });
    bind(nextUnsolved_, "sokoban/next-unsolved", [this] { goToUnsolved(); });
    bind(favourite_, "sokoban/favourite", [this] { setFavourite(favourite_.isChecked()); });
    // This bar gives way to the result, and these still make sense then.
    view_.addActions({&solutions_, &copyMoves_, &next_, &previous_, &nextUnsolved_, &favourite_});
    favourite_.setCheckable(true);
    next_.setVisible(setup_.category.mode != dailyMode);
    for (QAction* action : {&previous_, &nextUnsolved_, &favourite_}) {
        action->setVisible(setup_.category.mode == classicMode);
    }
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

void LevelTools::fillView(QMenu& menu) {
    menu.addActions(zoomActions());
    menu.addSeparator();
    options_.fill(menu);
    menu.addAction(&describe_);
}

void LevelTools::fillTools(QMenu& menu) {
    for (const QList<QAction*>& group : {stepActions(),
                                         {&savePosition_, &copyMoves_, &copyBoard_, &paste_},
                                         {&next_, &previous_, &nextUnsolved_}}) {
        menu.addActions(group);
        menu.addSeparator();
    }
    menu.addActions({&favourite_, &edit_});
    menu.addAction(tr("About this level"), this, [this] {
        const Entry entry = level();
        const Catalogue& catalogue = context_.collections.catalogue();
        explain(this, tr("About this level"),
                LevelWords::describe(summariesOf({.levels = {entry}}).first(), entry.problem,
                                     catalogue, context_.collections.placeOf(setup_)));
    });
}

Entry LevelTools::level() const {
    const auto place = context_.collections.placeOf(setup_);
    return place ? context_.collections.load(place->shelf).levels.at(place->index)
                 : entryFor(view_.game().level());
}

Shortlists::Item LevelTools::shortlistItem() const {
    return {lines_.book().keys().shape(), Collections::notedPlaceOf(setup_).shelf};
}

std::vector<KnownSolution> LevelTools::storedSolutions() const {
    std::vector<KnownSolution> all{{.moves = shortest_, .isShort = true}};
    for (const KeptLine& line : lines_.list()) {
        if (line.solves) {
            all.push_back({readLurd(line.moves).directions});
        }
    }
    return all;
}

void LevelTools::goToNeighbour(int step) {
    const auto place = context_.collections.placeOf(setup_);
    if (const auto next = place ? context_.collections.neighbourOf(*place, step) : std::nullopt) {
        context_.play(*next);
    } else {
        view_.announce(step > 0 ? tr("This is the last level of its collection.")
                                : tr("This is the first level of its collection."));
    }
}

void LevelTools::goToUnsolved() {
    const auto place = context_.collections.placeOf(setup_);
    const LevelFinder finder(context_.collections.catalogue(), context_.services.store);
    const auto next =
        place ? finder.firstUnsolved(finder.find({LevelQuery::Scope::Collection, place->shelf}),
                                     place->index + 1)
              : std::nullopt;
    if (next && finder.catalogue().placeOf(*next) != place) {
        attempt(this, tr("The level cannot be opened"), {},
                [&] { context_.play(finder.catalogue().placeOf(*next)); });
    } else {
        view_.announce(tr("No other level of this collection is unsolved."));
    }
}

void LevelTools::setFavourite(bool isFavourite) {
    Shortlists(context_.services.store).setFavourite(shortlistItem(), isFavourite);
    view_.announce(isFavourite ? tr("This level is now a favourite.")
                               : tr("This level is no longer a favourite."));
}

void LevelTools::copy(const QString& text, const QString& notice) {
    QGuiApplication::clipboard()->setText(text);
    view_.announce(notice);
}

void LevelTools::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    attempt(this, tr("Nothing was pasted"), {}, [&] {
        looksLikeBoard(text) ? context_.files.openText(text, context_.services)
                             : lines_.playPasted(text);
    });
}

} // namespace quartet::sokoban
