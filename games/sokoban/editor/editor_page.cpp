#include "games/sokoban/editor/editor_page.h"

#include "common/ui/input/key_map.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/board_text.h"
#include "games/sokoban/editor/canvas.h"
#include "games/sokoban/editor/check_panel.h"
#include "games/sokoban/editor/problem_list.h"
#include "games/sokoban/editor/resize_dialog.h"
#include "games/sokoban/editor/tool_palette.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QStackedWidget>

#include <algorithm>

namespace quartet::sokoban {
namespace {

using namespace editor;
using Parts = BarButton::Parts;

constexpr int step = Theme::spacing;

constexpr double zoomStep = 1.5;

} // namespace

EditorPage::EditorPage(Library& library, const Entry& start, std::optional<Origin> origin,
                       const QString& defaultAuthor, KeyMap& keys, MakePlaytest makePlaytest)
    : keys_(keys), document_(draftOf(start)),
      saver_(library, document_, start, std::move(origin), defaultAuthor, *this),
      keeper_(library.dataFolder(), document_, saver_, *this), actions_(keys, *this),
      makePlaytest_(std::move(makePlaytest)), canvas_(new Canvas(document_, keys)),
      check_(new CheckPanel(document_, saver_, actions_.check)), stack_(new QStackedWidget),
      title_(new ElidedLabel(TextStyle::Heading)),
      subtitle_(new ElidedLabel(TextStyle::Caption, Emphasis::Secondary)),
      position_(makeLabel(TextStyle::Caption, Emphasis::Secondary)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addWidget(stack_, 1);
    stack_->addWidget(makeWorkbench());
    setFocusProxy(canvas_);

    connectActions();
    connect(&document_, &Document::changed, this, &EditorPage::refresh);
    connect(canvas_, &Canvas::zoomChanged, this, &EditorPage::refresh);
    connect(canvas_, &Canvas::cursorMoved, this, &EditorPage::showCursorPosition);
    connect(&saver_, &Saver::saved, this, &EditorPage::refresh);
    connect(&saver_, &Saver::saved, this, &EditorPage::saved);
    connect(&saver_, &Saver::solutionKept, this, &EditorPage::refresh);
    connect(&keeper_, &DraftKeeper::failureChanged, this, &EditorPage::refresh);
    connect(check_, &CheckPanel::described, this,
            [this](const QString& text) { tellScreenReader(canvas_, text); });
    keepTranslated(this, [this] {
        canvas_->setAccessibleName(tr("Board"));
        refresh();
    });
}

/// The canvas tells the document when it loses the focus, so it must not outlive the members.
EditorPage::~EditorPage() {
    delete stack_;
}

void EditorPage::resume(const LeftDraft& left) {
    keeper_.adopt(left.file);
    document_.replace(left.work.draft);
    for (const Solution& found : left.work.found) {
        saver_.keep(entryOf(draft()), found);
    }
    rescueWork(); // Which deletes a draft that turns out to hold nothing new.
}

void EditorPage::connectActions() {
    const auto on = [this](QAction& action, auto respond) {
        connect(&action, &QAction::triggered, this, respond);
    };
    on(actions_.back, [this] { playtest_ != nullptr ? endPlaytest() : emit backRequested(); });
    on(actions_.check, &EditorPage::toggleCheck);
    on(actions_.testPlay, &EditorPage::startPlaytest);
    on(actions_.resumeEditing, &EditorPage::endPlaytest);
    on(actions_.save, [this] { saver_.save(); });
    on(actions_.saveAs, [this] { saver_.saveAs(); });
    on(actions_.undo, [this] { document_.undo(); });
    on(actions_.redo, [this] { document_.redo(); });
    on(actions_.copy, [this] { QGuiApplication::clipboard()->setText(draft().text()); });
    on(actions_.paste, &EditorPage::paste);
    on(actions_.resize, &EditorPage::askForSize);
    on(actions_.trim, [this] { document_.replace(draft().trimmed()); });
    on(actions_.rotate, [this] { document_.replace(draft().rotated()); });
    on(actions_.mirror, [this] { document_.replace(draft().mirrored(Qt::Horizontal)); });
    on(actions_.flip, [this] { document_.replace(draft().mirrored(Qt::Vertical)); });
    for (const Direction direction : allDirections) {
        on(actions_.shift.at(static_cast<std::size_t>(direction)), [this, direction] {
            attempt(this, tr("The drawing cannot move further"), {},
                    [&] { document_.replace(draft().shifted(direction)); });
        });
    }
    on(actions_.zoomIn, [this] { canvas_->zoomAtCursor(zoomStep); });
    on(actions_.zoomOut, [this] { canvas_->zoomAtCursor(1 / zoomStep); });
    on(actions_.zoomToFit, [this] { canvas_->zoomToFit(); });
}

QList<QAction*> EditorPage::menuActions() {
    return actions_.editing() << &actions_.resumeEditing;
}

void EditorPage::askToLeave(const std::function<void()>& leave) {
    hasUnsavedWork() ? saver_.askToLeave(leave) : leave();
}

QWidget* EditorPage::makeTopBar() {
    auto* bar = new Bar;
    bar->row().addWidget(new BarButton({&actions_.back, Glyph::Back}, Parts::Symbol));
    bar->addTitles(title_, subtitle_);
    for (const BarAction& entry : {BarAction{&actions_.undo, Glyph::Undo},
                                   {&actions_.redo, Glyph::Redo},
                                   {&actions_.saveAs, Glyph::Copy},
                                   {&actions_.save, Glyph::Save},
                                   {&actions_.check, Glyph::Tick},
                                   {&actions_.testPlay, Glyph::Play}}) {
        const bool needsNoName = entry.glyph == Glyph::Undo || entry.glyph == Glyph::Redo;
        editingButtons_ << new BarButton(entry, needsNoName ? Parts::Symbol : Parts::Both);
        bar->row().addWidget(editingButtons_.last());
    }

    resumeButton_ = new BarButton({&actions_.resumeEditing, Glyph::Pencil}, Parts::Both);
    bar->row().addWidget(resumeButton_);
    makePrimary(editingButtons_.last());
    makePrimary(resumeButton_);
    return bar;
}

QWidget* EditorPage::makeSidebar() {
    auto* tools = new ToolPalette(keys_);
    connect(tools, &ToolPalette::chosen, canvas_, &Canvas::setTool);
    auto* toolPanel = new Panel;
    toolPanel->column().addWidget(tools);

    auto* problems = new ProblemList(document_);
    connect(problems, &ProblemList::chosen, this, &EditorPage::goToNextSquareOf);
    auto* findings = new QWidget;
    auto* list = new QVBoxLayout(findings);
    list->setContentsMargins({});
    list->addWidget(check_);
    list->addWidget(problems, 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(findings);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller->viewport()->setBackgroundRole(QPalette::Base);
    auto* problemPanel = new Panel;
    problemPanel->column().setContentsMargins(step, 3 * step / 2, step, step);
    problemPanel->column().addWidget(scroller);

    auto* sidebar = new QWidget;
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(QMargins() + 3 * step / 2);
    column->addStrut(scaledByFont(30 * step));
    column->addWidget(toolPanel);
    column->addWidget(problemPanel, 1);
    return sidebar;
}

QWidget* EditorPage::makeBottomBar() {
    auto* bar = new Bar(Qt::BottomEdge);
    for (const BarAction& entry : {BarAction{&actions_.resize, Glyph::Resize},
                                   {&actions_.trim, Glyph::Trim},
                                   {&actions_.rotate, Glyph::Restart},
                                   {&actions_.mirror, Glyph::Mirror},
                                   {&actions_.flip, Glyph::Flip},
                                   {&actions_.copy, Glyph::Copy},
                                   {&actions_.paste, Glyph::Paste}}) {
        bar->row().addWidget(new BarButton(entry, Parts::Both));
    }
    position_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar->row().addWidget(position_, 1);
    bar->row().addSpacing(step);
    for (const BarAction& entry : {BarAction{&actions_.zoomOut, Glyph::Minus},
                                   {&actions_.zoomToFit, Glyph::Fit},
                                   {&actions_.zoomIn, Glyph::Plus}}) {
        bar->row().addWidget(new BarButton(entry, Parts::Symbol));
    }
    return bar;
}

QWidget* EditorPage::makeWorkbench() {
    QLabel* hint = makeLabel(TextStyle::Caption, Emphasis::Secondary);
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setContentsMargins(2 * step, step / 2, 2 * step, step);
    const auto explainKeys = [this, hint] {
        hint->setText(
            tr("Drag to paint. The right button erases.\n"
               "Arrows move, %1 paints, Shift+arrows draw a line, %2 erases.")
                .arg(keys_.label("sokoban/editor/paint"), keys_.label("sokoban/editor/erase")));
    };
    keepTranslated(hint, explainKeys);
    connect(&keys_, &KeyMap::changed, hint, explainKeys);

    auto* workbench = new QWidget;
    auto* grid = new QGridLayout(workbench);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(canvas_, 0, 1);
    grid->addWidget(hint, 1, 1);
    grid->addWidget(makeSidebar(), 0, 0, 2, 1);
    grid->addWidget(makeBottomBar(), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    return workbench;
}

void EditorPage::askForSize() {
    auto* dialog = new ResizeDialog(draft(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { document_.replace(draft().resized(dialog->chosenSize())); });
    openWithOverlay(dialog);
}

void EditorPage::paste() {
    attempt(this, tr("Cannot paste the clipboard"), {}, [this] {
        document_.replace(pastedDraft(QGuiApplication::clipboard()->text()));
        canvas_->zoomToFit();
    });
}

void EditorPage::goToNextSquareOf(Problem::Kind kind) {
    for (const Problem& problem : document_.survey().problems) {
        if (problem.kind == kind && !problem.cells.empty()) {
            const auto here = std::ranges::find(problem.cells, canvas_->cursorCell());
            const bool hasNext = problem.cells.end() - here > 1;
            canvas_->goTo(hasNext ? *std::next(here) : problem.cells.front());
            canvas_->setFocus();
        }
    }
}

bool EditorPage::ensurePlayable() {
    document_.endStroke();
    const Survey& survey = document_.survey();
    if (!survey.isPlayable()) {
        QStringList reasons;
        for (const Problem& problem : survey.problems) {
            if (problem.preventsPlay()) {
                reasons << ProblemList::describe(problem, survey);
            }
        }
        explain(this, tr("Not playable yet"), reasons.join('\n'));
    }
    return survey.isPlayable();
}

void EditorPage::toggleCheck() {
    if (check_->isRunning()) {
        check_->cancel();
    } else if (ensurePlayable()) {
        canvas_->setFocus(); // Where a screen reader hears the answer.
        check_->start();
    }
}

void EditorPage::startPlaytest() {
    if (!ensurePlayable()) {
        return;
    }
    Entry level = entryOf(draft());
    level.solutions = saver_.solutionsOf(level);
    playtest_ = makePlaytest_(level, [this](const Solution& played) { keepIfShortest(played); });
    stack_->setCurrentIndex(stack_->addWidget(playtest_));
    setFocusProxy(playtest_);
    playtest_->setFocus();
    refresh();
}

void EditorPage::keepIfShortest(const Solution& played) {
    const Entry level = entryOf(draft());
    if (std::ranges::all_of(saver_.solutionsOf(level), [&](const Solution& known) {
            return played.moves.size() < known.moves.size();
        })) {
        saver_.keep(level, played);
    }
}

void EditorPage::endPlaytest() {
    stack_->removeWidget(playtest_);
    std::exchange(playtest_, nullptr)->deleteLater();
    setFocusProxy(canvas_);
    canvas_->setFocus();
    refresh();
}

void EditorPage::refresh() {
    const bool isEditing = playtest_ == nullptr;
    for (QAction* action : actions_.editing()) {
        action->setVisible(isEditing);
    }
    for (BarButton* button : std::as_const(editingButtons_)) {
        button->setVisible(isEditing);
    }
    actions_.resumeEditing.setVisible(!isEditing);
    resumeButton_->setVisible(!isEditing);
    if (isEditing) {
        actions_.undo.setEnabled(document_.canUndo());
        actions_.redo.setEnabled(document_.canRedo());
        actions_.trim.setEnabled(draft().trimmed().size() != draft().size());
        actions_.zoomIn.setEnabled(canvas_->canZoomIn());
        actions_.zoomOut.setEnabled(canvas_->isZoomedIn());
        actions_.zoomToFit.setEnabled(canvas_->isZoomedIn());
    }

    QStringList facts{isEditing ? tr("Level editor") : tr("Test-play")};
    facts << QString("%1 × %2").arg(draft().size().width).arg(draft().size().height);
    if (hasUnsavedWork()) {
        facts << (keeper_.hasFailed() ? tr("Unsaved changes, of which no copy can be kept on disk")
                                      : tr("Unsaved changes"));
    } else if (!saver_.collectionTitle().isEmpty()) {
        facts << tr("Saved in %1").arg(saver_.collectionTitle());
    }
    title_->setText(saver_.title().isEmpty() ? tr("Untitled level") : saver_.title());
    subtitle_->setText(facts.join(" · "));
    showCursorPosition();
}

void EditorPage::showCursorPosition() {
    const Cell cell = canvas_->cursorCell();
    position_->setText(tr("Column %1\nRow %2").arg(cell.x + 1).arg(cell.y + 1));
}

} // namespace quartet::sokoban
