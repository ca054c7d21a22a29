#include "games/sokoban/editor/saver.h"

#include "common/storage/cause.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/board_text.h"
#include "games/sokoban/editor/carry_over.h"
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
    return document_.draft() != savedDraft_ || (origin_ && solutionsOf(level_) != level_.solutions);
}

Work Saver::work() const {
    return {document_.draft(), level_, origin_,
            found_.empty() ? QList<Solution>() : foundFor(entryOf(document_.draft()))};
}

QList<Solution> Saver::foundFor(const Entry& level) const {
    const auto found = found_.empty() || !level.isPlayable()
                           ? found_.end()
                           : found_.find(BoardKeys::of(level.board()).shape());
    return found == found_.end() ? QList<Solution>() : carriedOver(found->second, level);
}

QList<Solution> Saver::solutionsOf(const Entry& level) const {
    QList<Solution> all =
        level.key == level_.key ? level_.solutions : carriedOver(level_.solutions, level);
    for (const Solution& found : foundFor(level)) {
        if (std::ranges::count(all, found.moves, &Solution::moves) == 0) {
            all.removeIf([&](const Solution& old) {
                return old.title == Solution::solverTitle() && old.title == found.title;
            });
            all << found;
        }
    }
    return all;
}

void Saver::keep(const Entry& level, const Solution& solution) {
    QList<Solution>& found = found_[BoardKeys::of(level.board()).shape()];
    found.removeIf([&](const Solution& old) { return old.title == solution.title; });
    found << solution;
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
    if (origin_) {
        writeAtOrigin({.title = level_.title,
                       .author = level_.author,
                       .collectionId = origin_->collectionId,
                       .replaces = true},
                      then);
    } else {
        saveAs(then);
    }
}

void Saver::writeAtOrigin(const SaveChoice& choice, const Then& then) {
    try {
        write(choice);
    } catch (const Library::LevelChanged& error) {
        SaveChoice copy = choice;
        copy.replaces = false;
        auto* dialog = new FormDialog(tr("Keep both versions?"), &page_);
        dialog->addText(causeOf(error));
        dialog->addButtons(tr("Save mine as a copy"))->setFocus();
        connect(
            dialog, &QDialog::accepted, this, [this, copy, then] { writeAtOrigin(copy, then); },
            Qt::QueuedConnection);
        openWithOverlay(dialog);
        return;
    } catch (const InvalidData& error) {
        explain(&page_, tr("The level was not saved"), causeOf(error));
        return;
    }
    if (then) {
        then();
    }
}

void Saver::saveAs(const Then& then) {
    const SaveChoice proposal{.title = level_.title,
                              .author = level_.author.isEmpty() ? defaultAuthor_ : level_.author,
                              .collectionId = origin_ ? origin_->collectionId : QString()};
    const auto tryToWrite = [this](const SaveChoice& choice) -> std::optional<QString> {
        try {
            write(choice);
            return std::nullopt;
        } catch (const InvalidData& error) {
            return causeOf(error);
        }
    };
    auto* dialog = new SaveDialog(proposal, library_.shelves(), tryToWrite, &page_);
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
    connect(discard, &QPushButton::clicked, this, &Saver::discarded);
    connect(discard, &QPushButton::clicked, this, leave, Qt::QueuedConnection);
    connect(dialog, &QDialog::accepted, this, [this, leave] { save(leave); }, Qt::QueuedConnection);
    openWithOverlay(dialog);
}

Entry Saver::levelFor(const SaveChoice& choice) const {
    Entry level = entryOf(document_.draft());
    level.title = choice.title;
    level.author = choice.author;
    level.notes = level_.notes;
    level.solutions = solutionsOf(level);
    level.snapshots = snapshotsCarriedOver(level_, level);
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

void Saver::write(const SaveChoice& choice) {
    document_.endStroke();
    if (document_.draft().bounds().isEmpty()) {
        throw InvalidData(tr("Nothing is drawn yet.").toStdString());
    }
    Entry level = levelFor(choice);
    std::optional<Library::Replaced> replaced;
    if (choice.replaces && origin_) {
        replaced = Library::Replaced{origin_->index, level_};
    }
    Origin place{collectionFor(choice)};
    place.index = library_.saveLevel(place.collectionId, level, replaced);
    level_ = std::move(level);
    savedDraft_ = document_.draft();
    settleAt(place);
    emit saved(place.collectionId, place.index);
}

} // namespace quartet::sokoban::editor
