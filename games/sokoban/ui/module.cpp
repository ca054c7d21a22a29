#include "games/sokoban/ui/module.h"

#include "common/store/store.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/level_picker.h"
#include "games/sokoban/ui/level_tools.h"
#include "games/sokoban/ui/preview.h"
#include "games/sokoban/ui/view.h"

namespace quartet::sokoban {

Module::Module() : GameModule(sokoban::rules()) {}

QStringList Module::instructions() const {
    return {tr("Push every crate onto a goal. A crate that is in place shows a tick."),
            tr("You can push one crate at a time, and never pull."),
            tr("A cross marks a crate that can no longer reach a goal. Undo as far as you like: "
               "it costs nothing, and Redo brings the moves back, even after a restart."),
            tr("Click the floor to walk there. Click or drag a crate to see where it can go, and "
               "to send it there. The wheel goes back and forth through your moves."),
            tr("Each level keeps its position, so you can try another and come back.")};
}

QList<KeyGroup> Module::keyGroups() const {
    return {{"play/sokoban", name(), {{"sokoban/restart", tr("Restart the level"), {Qt::Key_R}}}}};
}

Choice Module::describeMode(std::string_view /*mode*/) const {
    return {tr("Classic"), tr("No clock, and unlimited undo")};
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return byDifficulty<QString>(
        difficulty,
        {tr("One new idea a level"), tr("Plan a few pushes ahead"), tr("Tight rooms, long plans")});
}

QString Module::categoryName(const Category& category) const {
    if (!category.title.empty()) {
        return QString::fromStdString(category.title).simplified();
    }
    const Campaign::Entry* entry = campaign_.find(category.board);
    return entry != nullptr ? difficultyName(category.difficulty) + " · " +
                                  tr("%1. %2").arg(entry->number).arg(entry->title())
                            : tr("Another level");
}

QString Module::progress(const Lobby& lobby) const {
    const QList<Score> bests = lobby.store.bestScores(rules());
    const auto solved =
        std::ranges::count_if(campaign_.entries(), [&](const Campaign::Entry& entry) {
            return entry.bestMoves(bests).has_value();
        });
    return tr("Solved: %1 of %2").arg(solved).arg(campaign_.entries().size());
}

QString Module::effortText(const Category& /*category*/, int effort) const {
    return QLocale().toString(effort);
}

Desk Module::deskFor(const Lobby& lobby) const {
    return {*this, shelves_ ? *shelves_ : shelves_.emplace(campaign_, lobby.store.folder()), lobby};
}

Setup Module::setupFor(const Setup& wanted, const Lobby& lobby) const {
    if (!wanted.layout.empty()) {
        try {
            Setup setup =
                sokoban::setupFor(Board::fromText(wanted.layout), wanted.category.difficulty);
            setup.category.title = wanted.category.title;
            setup.source = wanted.source;
            return setup;
        } catch (const InvalidData&) {
            return setupFor({wanted.category}, lobby);
        }
    }
    const Campaign::Entry entry = campaign_.pick(wanted.category.difficulty, wanted.category.board,
                                                 lobby.store.bestScores(rules()));
    return sokoban::setupFor(entry.level.board, entry.level.difficulty);
}

std::optional<Setup> Module::nextLevel(const Setup& won, const Lobby& lobby) const {
    Shelves& shelves = deskFor(lobby).shelves;
    if (auto place = shelves.placeOf(won)) {
        const QList<Entry> levels = shelves.load(place->shelf).levels;
        while (++place->index < levels.size()) {
            if (levels.at(place->index).isPlayable()) {
                return shelves.setupOf(*place);
            }
        }
    }
    return std::nullopt;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const Lobby& lobby) const {
    auto picker = std::make_unique<LevelPicker>(campaign_, lastChoice.category,
                                                lobby.store.bestScores(rules()));
    QObject::connect(picker.get(), &LevelPicker::libraryRequested, picker.get(),
                     [desk = deskFor(lobby)] { desk.browse({}); });
    return picker;
}

/// Whoever last played from the library goes back there.
bool Module::showSetupPage(const Setup& lastChoice, const Lobby& lobby) const {
    const Desk desk = deskFor(lobby);
    const auto place = lastChoice.source.empty() ? std::nullopt : desk.shelves.placeOf(lastChoice);
    if (place) {
        desk.browse(*place);
    }
    return place.has_value();
}

void Module::openPath(const QString& fileOrFolder, const Lobby& lobby) const {
    const Desk desk = deskFor(lobby);
    desk.present(desk.shelves.library().import(fileOrFolder));
}

void Module::openText(const QString& pasted, const Lobby& lobby) const {
    const Desk desk = deskFor(lobby);
    desk.present(desk.shelves.library().importText(pasted));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const Lobby* lobby) const {
    const auto tip = [entry = campaign_.find(setup.category.board)] {
        return entry != nullptr ? entry->tip() : QString();
    };
    View::MakeFooter makeTools;
    if (lobby != nullptr) {
        makeTools = [setup, desk = deskFor(*lobby)](View& view) {
            return std::make_unique<LevelTools>(view, setup, desk);
        };
    }
    return std::make_unique<View>(Board::fromText(setup.layout), tip, makeTools);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return sokoban::makePreview();
}

} // namespace quartet::sokoban
