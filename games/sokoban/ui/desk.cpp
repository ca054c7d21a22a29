#include "games/sokoban/ui/desk.h"

#include "common/ui/game_module.h"
#include "common/ui/preferences.h"
#include "common/ui/widget_helpers.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/ui/library_page.h"
#include "games/sokoban/ui/trial.h"

namespace quartet::sokoban {

void Desk::play(const Place& place) const {
    lobby.launcher.play(game, shelves.setupOf(place));
}

void Desk::browse(const Place& place) const {
    lobby.launcher.showPage(game, std::make_unique<LibraryPage>(*this, place));
}

void Desk::edit(const Entry& level, const std::optional<Place>& place) const {
    std::optional<editor::Origin> origin;
    for (const Library::Shelf& shelf : shelves.library().shelves()) {
        if (place && shelf.id == place->shelf && shelf.isOwn) {
            origin = {place->shelf, place->index};
        }
    }
    auto page = std::make_unique<EditorPage>(
        shelves.library(), level, origin, QString::fromStdString(lobby.player.name),
        lobby.preferences.keys(),
        [shared = lobby](const Entry& drawn) { return new Trial(drawn, shared); });
    setAccent(page.get(), game.accent());
    QObject::connect(
        page.get(), &EditorPage::saved, page.get(),
        [&all = shelves](const QString& shelf, int index) { all.noteSaved({shelf, index}); });
    lobby.launcher.showPage(game, std::move(page));
}

void Desk::present(const QString& shelf) const {
    shelves.forget();
    const QList<Entry> levels = shelves.load(shelf).levels;
    levels.size() == 1 && levels.first().isPlayable() ? play({shelf}) : browse({shelf});
}

} // namespace quartet::sokoban
