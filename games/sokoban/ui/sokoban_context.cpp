#include "games/sokoban/ui/sokoban_context.h"

#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/ui/library/library_page.h"
#include "games/sokoban/ui/play/playtest.h"

namespace quartet::sokoban {
namespace {

std::unique_ptr<EditorPage> makeEditor(const SokobanContext& context, const Entry& level,
                                       const std::optional<Place>& place) {
    Collections& collections = context.collections;
    const AppServices& services = context.services;
    std::optional<editor::Origin> origin;
    for (const Library::Shelf& shelf : collections.library().shelves()) {
        if (place && shelf.id == place->shelf && shelf.isOwn) {
            origin = {place->shelf, place->index};
        }
    }
    auto page = std::make_unique<EditorPage>(
        collections.library(), level, origin, QString::fromStdString(services.signedIn.name),
        services.preferences.keys(),
        [shared = services](const Entry& drawn, const EditorPage::OnWin& onWin) {
            auto* playtest = new Playtest(drawn, shared);
            QObject::connect(playtest, &Playtest::won, playtest, onWin);
            return playtest;
        });
    setAccent(page.get(), context.game.accent());
    QObject::connect(
        page.get(), &EditorPage::saved, page.get(),
        [&collections](const QString& shelf, int index) { collections.noteSaved({shelf, index}); });
    return page;
}

} // namespace

void SokobanContext::play(const Place& place) const {
    services.launcher->play(game, collections.setupOf(place));
}

void SokobanContext::browse(const Place& place) const {
    services.launcher->showPage(game, std::make_unique<LibraryPage>(*this, place));
}

void SokobanContext::edit(const Entry& level, const std::optional<Place>& place) const {
    services.launcher->showPage(game, makeEditor(*this, level, place));
}

void SokobanContext::resume(const editor::LeftDraft& left) const {
    const std::optional<editor::Origin>& origin = left.work.origin;
    auto page = makeEditor(*this, left.work.opened,
                           origin ? std::optional(Place{origin->collectionId, origin->index})
                                  : std::nullopt);
    page->resume(left);
    services.launcher->showPage(game, std::move(page));
}

void SokobanContext::present(const QString& shelf) const {
    collections.forget();
    const QList<Entry> levels = collections.load(shelf).levels;
    levels.size() == 1 && levels.first().isPlayable() ? play({shelf}) : browse({shelf});
}

} // namespace quartet::sokoban
