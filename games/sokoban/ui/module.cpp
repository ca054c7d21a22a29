#include "games/sokoban/ui/module.h"

#include "common/storage/store.h"
#include "games/sokoban/editor/draft_offer.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/help.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/library/import_dialogs.h"
#include "games/sokoban/ui/library/level_picker.h"
#include "games/sokoban/ui/play/level_tools.h"
#include "games/sokoban/ui/play/view.h"
#include "games/sokoban/ui/preview.h"

namespace quartet::sokoban {

Module::Module() : GameModule(sokoban::rules(), QColor(0xE5A13A)) {}

GameTerms Module::terms() const {
    return {.name = tr("Sokoban"),
            .pitch = tr("Push every crate home. Think first."),
            .difficultyNotes = {tr("Learn how it works"), tr("Plan a few pushes ahead"),
                                tr("Tight rooms, long plans")},
            .score = tr("Moves"),
            .effort = tr("Pushes")};
}

QList<HelpSection> Module::help(const KeyMap& keys) const {
    return Help::sections(keys);
}

QList<KeyGroup> Module::keyGroups() const {
    return Keys::groups();
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == endlessMode) {
        return {tr("Endless"), tr("A new level every time"), Help::pictureOf(mode)};
    }
    if (mode == dailyMode) {
        return {tr("Daily"), tr("One new level each day"), Help::pictureOf(mode)};
    }
    return {tr("Campaign"), tr("%L1 levels, with stars").arg(campaign_.entries().size()),
            Help::pictureOf(mode)};
}

QString Module::categoryName(const Category& category) const {
    QString title = QString::fromStdString(category.title).simplified();
    const QString difficulty = difficultyName(category.difficulty);
    if (category.mode == endlessMode) {
        return tr("Endless · %1 · No. %2")
            .arg(difficulty)
            .arg(Series::seedOf(category).value_or(0));
    }
    if (category.mode == dailyMode) {
        return dailyName(category);
    }
    if (!title.isEmpty()) {
        return title;
    }
    const Campaign::Entry* entry = campaign_.find(category.board);
    if (entry == nullptr) {
        return tr("Another level");
    }
    return (entry->level.isExpert ? tr("Expert") : difficulty) + " · " + entry->numberedTitle();
}

QString Module::progress(const AppServices& services) const {
    return Campaign::summary(campaign_.entries(), Progress(services.store)).constFirst();
}

SokobanContext Module::contextFor(const AppServices& services) const {
    return {*this, *this,
            collections_ ? *collections_ : collections_.emplace(campaign_, services.store.folder()),
            series_, services};
}

Setup Module::setupWithLayout(const Setup& wanted, const AppServices& services) const {
    const Category& category = wanted.category;
    try {
        Setup setup = sokoban::setupFor(Board::fromText(wanted.layout), category.difficulty);
        if (rules().findMode(category.mode) != nullptr) {
            setup.category.mode = category.mode;
            setup.category.options = category.options;
        }
        setup.category.title = category.title;
        setup.seed = wanted.seed;
        setup.source = wanted.source;
        setup.solution = wanted.solution;
        return setup;
    } catch (const InvalidData&) {
        return setupFor({category}, services);
    }
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    const Category& category = wanted.category;
    if (!wanted.layout.empty()) {
        return setupWithLayout(wanted, services);
    }
    if (category.mode == endlessMode) {
        return series_.endless(endlessSeed(category, services), category.difficulty);
    }
    if (category.mode == dailyMode) {
        return series_.daily(toDate(wantedDay(category, services)));
    }
    const Campaign::Entry entry =
        campaign_.pick(category.difficulty, category.board, Progress(services.store));
    return sokoban::setupFor(entry.level.board, entry.level.difficulty);
}

std::uint64_t Module::endlessSeed(const Category& wanted, const AppServices& services) const {
    return Series::seedOf(wanted).value_or(services.seed.value_or(series_.freshSeed()));
}

std::optional<int> Module::prepare(const Setup& wanted, const AppServices& services) const {
    const Category& category = wanted.category;
    if (wanted.layout.empty() && category.mode == endlessMode) {
        return series_.prepare(endlessSeed(category, services), category.difficulty);
    }
    return wanted.layout.empty() && category.mode == dailyMode
               ? series_.prepare(toDate(wantedDay(category, services)))
               : std::nullopt;
}

std::optional<Setup> Module::nextLevel(const Setup& won, const AppServices& services) const {
    if (won.category.mode == endlessMode) {
        return Setup{Series::after(won.category)};
    }
    Collections& collections = contextFor(services).collections;
    const auto place = collections.placeOf(won);
    const auto next = place ? collections.neighbourOf(*place, 1) : std::nullopt;
    return next ? std::optional(collections.setupOf(*next)) : std::nullopt;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const AppServices& services) const {
    auto picker =
        std::make_unique<LevelPicker>(*this, campaign_, series_, lastChoice.category, services);
    QObject::connect(picker.get(), &LevelPicker::libraryRequested, picker.get(),
                     [context = contextFor(services)] { context.browse({}); });
    return picker;
}

/// Whoever last played from the library goes back there.
bool Module::showLevels(const Setup& lastChoice, const AppServices& services) const {
    const SokobanContext context = contextFor(services);
    const auto place =
        lastChoice.source.empty() ? std::nullopt : context.collections.placeOf(lastChoice);
    if (place) {
        context.browse(*place);
    }
    return place.has_value();
}

void Module::openPath(const QString& fileOrFolder, const AppServices& services) const {
    const SokobanContext context = contextFor(services);
    context.present(context.collections.library().import(fileOrFolder));
}

void Module::openText(const QString& pasted, const AppServices& services) const {
    const SokobanContext context = contextFor(services);
    context.present(context.collections.library().importText(pasted));
}

bool Module::importAll(const QStringList& paths, QWidget& window,
                       const AppServices& services) const {
    if (!Importer::isNeededFor(paths)) {
        return false;
    }
    ImportDialogs::run(paths, window, contextFor(services));
    return true;
}

void Module::offerLeftWork(QWidget& window, const AppServices& services) const {
    editor::DraftOffer::askAboutEach(
        editor::DraftFile::claimLeftIn(services.store.folder()), window,
        [this, services](const editor::LeftDraft& left) { contextFor(services).resume(left); });
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* services) const {
    const Setup& setup = session.setup();
    const Category& category = setup.category;
    LevelInfo info;
    std::vector<Direction> shortest = Series::solutionOf(setup);
    if (const Campaign::Entry* entry = campaign_.find(category.board)) {
        info.tip = [entry] { return entry->tip(); };
        shortest = entry->level.solution;
    }
    if (!shortest.empty()) {
        info.par = parFor(shortest.size());
    }
    View::MakeFooter makeTools;
    if (services != nullptr) {
        makeTools = [setup, shortest, context = contextFor(*services)](View& view) {
            return std::make_unique<LevelTools>(view, setup, shortest, context);
        };
        if (category.mode == endlessMode) {
            series_.prepare(Series::seedOf(Series::after(category)).value_or(0),
                            category.difficulty);
        }
    }
    return std::make_unique<View>(session, info, makeTools);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return sokoban::makePreview();
}

} // namespace quartet::sokoban
