#include "app/desktop/play/game_starter.h"

#include "app/desktop/play/play_page.h"
#include "app/desktop/play/save_question.h"
#include "app/desktop/play/setup_dialog.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/page_stack.h"
#include "common/storage/cause.h"
#include "common/storage/ghosts.h"
#include "common/storage/saves.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/progress_dialog.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QRandomGenerator>

namespace quartet {

GameStarter::GameStarter(const AppServices& services, PageStack& pages, QWidget& window)
    : services_(services), pages_(pages), window_(window) {}

void GameStarter::askForSetup(const GameModule& game) {
    const auto* levels = game.part<LevelProvider>();
    if (levels == nullptr ||
        !levels->showLevels(services_.preferences.lastChoice(game.rules()), services_)) {
        askForMode(game);
    }
}

void GameStarter::askForMode(const GameModule& game) {
    auto* dialog =
        new SetupDialog(game, services_.preferences.lastChoice(game.rules()), services_, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &game] {
        if (!dialog->showNextPage()) {
            play(game, dialog->choice());
        }
    });
    // The window's own keys do not reach a dialog, but this is where a newcomer wants the rules.
    auto* help = new QAction(dialog);
    services_.preferences.keys().bind(*help, "window/help");
    dialog->addAction(help);
    connect(help, &QAction::triggered, dialog, [this, dialog, &game] {
        openWithOverlay(new HelpDialog(game, services_.preferences.keys(), dialog));
    });
    emit dialogDue(dialog);
}

void GameStarter::play(const GameModule& game, const Setup& wanted) {
    const auto* levels = game.part<LevelProvider>();
    const auto preparation = [this, levels, wanted] {
        return levels != nullptr ? levels->prepare(wanted, services_) : std::nullopt;
    };
    if (preparation()) {
        auto* dialog = new ProgressDialog(tr("Making your level…"), &window_);
        setAccent(dialog, game.accent());
        dialog->follow(preparation);
        connect(dialog, &QDialog::accepted, this, [this, &game, wanted] { play(game, wanted); });
        emit dialogDue(dialog);
        return;
    }
    begin(game, {game.setupFor(wanted, services_)});
}

void GameStarter::playOn(const GameModule& game, const Setup& setup,
                         const std::vector<Track>& tracks) {
    begin(game, {setup, tracks});
}

void GameStarter::playOverNetwork(const GameModule& game, const std::shared_ptr<net::Link>& link) {
    pages_.clear([this, &game, link] { emit started(new PlayPage(game, link, services_)); });
}

void GameStarter::race(const Replay& ghost) {
    Start start{.setup = ghost.setup, .ghost = ghost};
    start.setup.participants.clear(); // They may be a friend's.
    begin(services_.game(start.setup.category.game), start);
}

/// A puzzle opens where it was left. Any other game is new, and asks before it replaces progress.
/// The pages stay open until then, so that Cancel leaves the player where they were.
void GameStarter::begin(const GameModule& game, const Start& start) {
    emit aboutToStart();
    const Setup& setup = start.setup;
    const SaveClaim claim(services_.store, game.rules(), setup.category);
    std::optional<Replay> saved = claim.found();
    const bool isPuzzle = game.rules().modeOf(setup.category).isPuzzle();
    const auto playNew = [=, this, &game] { startFresh(game, start, claim); };
    if (saved && isPuzzle && !start.ghost && saved->setup.category.board == setup.category.board) {
        // The same board may have been played under another title, from another collection.
        saved->setup.category = setup.category;
        saved->setup.source = setup.source;
        pages_.clear([=, this, &game, puzzle = *saved] { resume(game, puzzle, claim); });
    } else if (saved && (saved->holdsProgress() || isPuzzle)) {
        SaveQuestion* question = SaveQuestion::beforeNewGame(game, *saved, &window_);
        connect(question, &QDialog::finished, this, [=, this, &game](int answer) {
            if (answer == SaveQuestion::PlaySaved) {
                pages_.clear([=, this, &game] { continueSaved(game, start.setup.category); });
            } else if (answer == SaveQuestion::Replace) {
                pages_.clear(playNew);
            }
        });
        emit dialogDue(question);
    } else {
        pages_.clear(playNew);
    }
}

void GameStarter::continueSaved(const GameModule& game, const Category& category) {
    const SaveClaim claim(services_.store, game.rules(), category);
    if (const std::optional<Replay>& saved = claim.found()) {
        resume(game, *saved, claim);
    } else {
        emit saveGone();
    }
}

void GameStarter::resume(const GameModule& game, const Replay& saved, SaveClaim claim) {
    try {
        auto page = std::make_unique<PlayPage>(game, saved.setup, claim, services_);
        page->controller().restore(saved);
        if (auto ghost = savedGhost(services_.store, game.rules(), saved.setup)) {
            page->race(std::move(*ghost));
        }
        PlayController& controller = page->controller();
        emit started(page.release());
        controller.play();
    } catch (const InvalidData& error) {
        emit saveUnplayable(causeOf(error));
        startFresh(game, {game.setupFor(saved.setup, services_)}, std::move(claim));
    }
}

void GameStarter::startFresh(const GameModule& game, Start start, SaveClaim claim) {
    auto& [setup, tracks, ghost] = start;
    if (tracks.empty() && !ghost &&
        game.rules().modeOf(setup.category).seedSource == SeedSource::Random) {
        setup.seed = services_.seed.value_or(QRandomGenerator::system()->generate());
    }
    auto* page = new PlayPage(game, setup, std::move(claim), services_);
    if (ghost) {
        page->race(std::move(*ghost));
    }
    emit started(page);
    if (!tracks.empty()) {
        page->controller().rewrite(tracks);
    }
}

void GameStarter::askAboutOtherWindow(PlayPage& page) {
    const GameModule& game = page.game();
    const Category category = page.setup().category;
    const std::optional<Replay> saved = Saves(services_.store, game.rules()).find(category);
    if (!saved) {
        page.controller().insist();
        return;
    }
    SaveQuestion* question = SaveQuestion::afterOtherWindow(game, *saved, &window_);
    connect(question, &QDialog::finished, &page, [this, &page, &game, category](int answer) {
        if (answer == SaveQuestion::PlaySaved) {
            page.controller().yield();
            continueSaved(game, category);
        } else if (answer == SaveQuestion::Replace) {
            page.controller().insist();
        }
    });
    emit dialogDue(question);
}

} // namespace quartet
