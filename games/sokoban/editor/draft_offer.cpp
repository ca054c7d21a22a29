#include "games/sokoban/editor/draft_offer.h"

#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet::sokoban::editor {

void DraftOffer::askAboutEach(QList<LeftDraft> drafts, QWidget& window, const Resume& resume) {
    if (drafts.isEmpty()) {
        return;
    }
    constexpr qsizetype longestTitle = 80;
    const LeftDraft left = drafts.takeFirst();
    const QString title = left.work.opened.title.simplified().left(longestTitle);
    auto* dialog = new FormDialog(tr("Go on with your level?"), &window);
    dialog->addText(
        tr("Quartet ended while this Sokoban level had unsaved changes in the editor."));
    const GridSize size = left.work.draft.size();
    dialog->addText(QStringList{title.isEmpty() ? tr("Untitled level") : title,
                                QString("%1 × %2").arg(size.width).arg(size.height),
                                QLocale().toString(left.written, QLocale::ShortFormat)}
                        .join(" · "));

    QPushButton* discard = makeButton(Emphasis::Secondary, tr("Discard"));
    QPushButton* later = makeButton(Emphasis::Secondary, tr("Ask next time"));
    QPushButton* open = makeButton(Emphasis::Primary, tr("Open in the editor"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(Theme::spacing);
    dialog->column().addSpacing(Theme::spacing);
    dialog->column().addLayout(buttons);
    buttons->addWidget(discard);
    buttons->addStretch();
    buttons->addWidget(later);
    buttons->addWidget(open);
    open->setDefault(true);
    open->setFocus();
    QObject::connect(open, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(later, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(discard, &QPushButton::clicked, dialog, [dialog, file = left.file] {
        file->remove();
        dialog->reject();
    });
    // Queued, so that this dialog is gone before the editor or the next one opens.
    QObject::connect(
        dialog, &QDialog::finished, &window,
        [left, drafts, resume, &window](int answer) {
            if (answer == QDialog::Accepted) {
                resume(left);
            }
            askAboutEach(drafts, window, resume);
        },
        Qt::QueuedConnection);
    openWithOverlay(dialog);
}

} // namespace quartet::sokoban::editor
