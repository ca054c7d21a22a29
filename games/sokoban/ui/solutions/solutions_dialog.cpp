#include "games/sokoban/ui/solutions/solutions_dialog.h"

#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/ui/library/collection_export.h"
#include "games/sokoban/ui/optimiser/optimise_dialog.h"
#include "games/sokoban/ui/solutions/name_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

namespace quartet::sokoban {

SolutionsDialog::SolutionsDialog(SolutionBook book, QList<KeptLine> inFiles, QString title,
                                 KeptLine::Origin pasted, Orientation view, QWidget* parent)
    : FormDialog(tr("Solutions and positions"), parent), book_(std::move(book)),
      inFiles_(std::move(inFiles)), title_(std::move(title)), pasted_(pasted), view_(view),
      table_(makeTable(&model_)), note_(makeLabel(TextStyle::Caption, Emphasis::Secondary)),
      watch_(makeButton(Emphasis::Secondary, tr("Watch"))) {
    table_->setAccessibleName(windowTitle());
    table_->setWordWrap(false);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(SolutionModel::Name, QHeaderView::Stretch);
    // Other programs give long names, which need the room of a wide window.
    const int width = std::max(scaledByFont(88 * Theme::spacing), parent->width() * 3 / 4);
    table_->setMinimumSize(
        QSize(width, scaledByFont(34 * Theme::spacing)).boundedTo(roomForDialog(*this) * 0.8));
    column().addWidget(inPanel(table_), 1);
    note_->setWordWrap(true);
    note_->setAlignment(Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    note_->setFixedHeight(2 * note_->fontMetrics().lineSpacing());
    column().addWidget(note_);
    column().addLayout(makeEditButtons());
    needingChoice_ << addButtons(tr("Open on the board"), watch_, tr("Close"));
    watch_->setAutoDefault(false);
    table_->setFocus();

    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &SolutionsDialog::followChoice);
    connect(table_, &QTableView::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit openRequested(chosen()); });
    connect(watch_, &QPushButton::clicked, this, [this] {
        emit watchRequested(chosen());
        reject();
    });
    reload();
}

QLayout* SolutionsDialog::makeEditButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(Theme::spacing);
    const auto add = [&](const QString& text, const QKeySequence& key,
                         void (SolutionsDialog::*respond)()) {
        QPushButton* button = makeButton(Emphasis::Secondary, text);
        button->setAutoDefault(false);
        addAction(text, key, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this, respond);
        row->addWidget(button);
        return button;
    };
    needingChoice_ << add(tr("Rename…"), Qt::Key_F2, &SolutionsDialog::askToRename);
    needingChoice_ << add(tr("Delete…"), QKeySequence::Delete, &SolutionsDialog::askToDelete);
    needingChoice_ << add(tr("Copy"), QKeySequence::Copy, &SolutionsDialog::copy);
    add(tr("Paste"), QKeySequence::Paste, &SolutionsDialog::paste);
    needingChoice_ << add(tr("Export…"), QKeySequence::Save, &SolutionsDialog::askToExport);
    row->addStretch();
    optimise_ = add(tr("Optimise…"), Qt::Key_O, &SolutionsDialog::askToOptimise);
    return row;
}

void SolutionsDialog::reload(const QString& moves) {
    model_.setLines(book_.list(inFiles_), OptimiserBook(book_.store()).proofsOf(book_.board()));
    const QList<KeptLine>& lines = model_.lines();
    const auto row = std::ranges::find(lines, moves, &KeptLine::moves) - lines.begin();
    table_->setCurrentIndex(model_.index(row < lines.size() ? static_cast<int>(row) : 0, 0));
    followChoice();
    emit changed();
}

KeptLine SolutionsDialog::chosen() const {
    return model_.lines().value(table_->currentIndex().row());
}

void SolutionsDialog::followChoice() {
    const bool hasChoice = table_->currentIndex().isValid();
    for (QPushButton* button : std::as_const(needingChoice_)) {
        button->setEnabled(hasChoice);
    }
    const KeptLine line = chosen();
    watch_->setEnabled(line.solves);
    optimise_->setEnabled(line.solves);
    QStringList notes = line.notes.left(1000).split(u'\n', Qt::SkipEmptyParts);
    if (line.origin != KeptLine::Origin::Own) {
        notes.prepend(tr("Opening or watching this counts as help."));
    }
    if (const QString proof = model_.proofOf(line); !proof.isEmpty()) {
        notes.prepend(proof);
    }
    note_->setText(hasChoice
                       ? notes.join(" · ")
                       : tr("Your solutions will be kept here, and any position that you save."));
}

void SolutionsDialog::askToRename() {
    askForName(this, tr("Rename"), SolutionModel::nameOf(chosen()),
               [this, line = chosen()](const QString& name) {
                   book_.rename(line, name);
                   reload(line.moves);
               });
}

void SolutionsDialog::askToDelete() {
    const KeptLine line = chosen();
    const QString outcome = line.scores.isEmpty()
                                ? tr("“%1” will leave this list.")
                                : tr("“%1” will leave this list, and its game the records.");
    confirm(this, tr("Delete it?"), outcome.arg(SolutionModel::nameOf(line)), tr("Delete"),
            [this, line] {
                book_.remove(line);
                reload();
            });
}

void SolutionsDialog::copy() {
    QGuiApplication::clipboard()->setText(chosen().moves);
    note_->setText(tr("The moves are on the clipboard."));
}

void SolutionsDialog::paste() {
    attempt(this, tr("Nothing was pasted"), {}, [this] {
        const QString text = QGuiApplication::clipboard()->text();
        const KeptLine::Origin origin = mentionsMachine(text) ? KeptLine::Origin::Machine : pasted_;
        const KeptLine line = KeptLine::from(book_.board(), {tr("Pasted"), movesIn(text)}, origin);
        if (line.moves.isEmpty()) {
            throw InvalidData(tr("There are no moves on the clipboard.").toStdString());
        }
        if (std::ranges::count(model_.lines(), line.moves, &KeptLine::moves) == 0) {
            book_.add(line);
        }
        reload(line.moves);
    });
}

void SolutionsDialog::askToExport() {
    Entry level = withLines(entryFor(book_.board()), model_.lines());
    level.title = title_;
    CollectionExport::ask(this, title_, [level] { return Collection{.levels = {level}}; });
}

void SolutionsDialog::askToOptimise() {
    auto* dialog = new OptimiseDialog(
        book_.store(), OptimiserJob::of(book_.board(), chosen(), model_.lines()), view_, this);
    connect(dialog, &QDialog::finished, this, [this, dialog] { reload(dialog->moves()); });
    openWithOverlay(dialog);
}

} // namespace quartet::sokoban
