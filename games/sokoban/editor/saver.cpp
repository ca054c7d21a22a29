#include "games/sokoban/editor/saver.h"

#include "common/storage/cause.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/board_text.h"
#include "games/sokoban/editor/save_dialog.h"

namespace quartet::sokoban::editor {

Saver::Saver(Library& library, Document& document, Entry start, std::optional<Origin> origin,
             QString defaultAuthor, QWidget& page)
    : library_(library), document_(document), page_(page), defaultAuthor_(std::move(defaultAuthor)),
      level_(std::move(start)), savedDraft_(document.draft()) {
    if (origin) {
        settleAt(*origin);
    }
}

bool Saver::hasUnsavedWork() const {
    return document_.draft() != savedDraft_ ||
           (origin_ && solutionsOf(level_.key) != level_.solutions);
}

QList<Solution> Saver::solutionsOf(const std::string& key) const {
    QList<Solution> all = key == level_.key ? level_.solutions : QList<Solution>();
    const auto found = found_.find(key);
    if (found != found_.end() &&
        std::ranges::count(all, found->second.moves, &Solution::moves) == 0) {
        all.removeIf([](const Solution& old) { return old.title == Solution::solverTitle(); });
        all << found->second;
    }
    return all;
}

void Saver::keep(const std::string& key, Solution solution) {
    found_.insert_or_assign(key, std::move(solution));
    emit solutionKept();
}

void Saver::settleAt(const Origin& origin) {
    origin_ = origin;
    for (const Library::Shelf& shelf : library_.shelves()) {
        if (shelf.id == origin.collectionId) {
            collectionTitle_ = shelf.title;
        }
    }
}

void Saver::save(const Then& then) {
    if (!origin_) {
        saveAs(then);
    } else if (const auto cause = write({.title = level_.title,
                                         .author = level_.author,
                                         .collectionId = origin_->collectionId,
                                         .replaces = true})) {
        explain(&page_, tr("The level was not saved"), *cause);
    } else if (then) {
        then();
    }
}

void Saver::saveAs(const Then& then) {
    const SaveChoice proposal{.title = level_.title,
                              .author = level_.author.isEmpty() ? defaultAuthor_ : level_.author,
                              .collectionId = origin_ ? origin_->collectionId : QString()};
    auto* dialog = new SaveDialog(
        proposal, library_.shelves(), [this](const SaveChoice& choice) { return write(choice); },
        &page_);
    if (then) {
        connect(dialog, &QDialog::accepted, this, then, Qt::QueuedConnection);
    }
    openWithOverlay(dialog);
}

void Saver::askToLeave(const Then& leave) {
    auto* dialog = new FormDialog(tr("Save your changes?"), &page_);
    dialog->addText(
        tr("This level has unsaved changes. You can save it even if it is unfinished."));
    QPushButton* keep = dialog->addButtons(tr("Save"));
    QPushButton* discard = makeButton(Emphasis::Secondary, tr("Discard"));
    QVBoxLayout& column = dialog->column();
    auto* buttons = qobject_cast<QBoxLayout*>(column.itemAt(column.count() - 1)->layout());
    buttons->insertWidget(0, discard);
    keep->setFocus();
    // Queued, so that this dialog is gone before the next opens or the page is closed.
    connect(discard, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(discard, &QPushButton::clicked, this, leave, Qt::QueuedConnection);
    connect(dialog, &QDialog::accepted, this, [this, leave] { save(leave); }, Qt::QueuedConnection);
    openWithOverlay(dialog);
}

void Saver::rescue() {
    document_.endStroke();
    const Draft& draft = document_.draft();
    if (!hasUnsavedWork() || draft.bounds().isEmpty() || draft == rescuedDraft_) {
        return;
    }
    const SaveChoice copy{.title = level_.title,
                          .author = level_.author,
                          .collectionId = {},
                          .newCollection = tr("Recovered levels")};
    try {
        library_.saveLevel(collectionFor(copy), levelFor(copy), std::nullopt);
        rescuedDraft_ = draft;
    } catch (const InvalidData& error) {
        qWarning().noquote() << tr("The level was not saved") << '-' << causeOf(error);
    }
}

Entry Saver::levelFor(const SaveChoice& choice) const {
    Entry level = entryOf(document_.draft());
    level.title = choice.title;
    level.author = choice.author;
    level.notes = level_.notes;
    level.solutions = solutionsOf(level.key);
    return level;
}

/// A name that is taken means that collection, rather than a second of the same name.
QString Saver::collectionFor(const SaveChoice& choice) {
    if (!choice.collectionId.isEmpty()) {
        return choice.collectionId;
    }
    for (const Library::Shelf& shelf : library_.shelves()) {
        if (shelf.isOwn && shelf.title == choice.newCollection) {
            return shelf.id;
        }
    }
    return library_.createOwn(choice.newCollection, defaultAuthor_);
}

std::optional<QString> Saver::write(const SaveChoice& choice) {
    document_.endStroke();
    if (document_.draft().bounds().isEmpty()) {
        return tr("Nothing is drawn yet.");
    }
    Entry level = levelFor(choice);
    Origin place;
    try {
        place.collectionId = collectionFor(choice);
        place.index = library_.saveLevel(place.collectionId, level,
                                         choice.replaces && origin_ ? std::optional(origin_->index)
                                                                    : std::nullopt);
    } catch (const InvalidData& error) {
        return causeOf(error);
    }
    level_ = std::move(level);
    savedDraft_ = document_.draft();
    settleAt(place);
    emit saved(place.collectionId, place.index);
    return std::nullopt;
}

} // namespace quartet::sokoban::editor
