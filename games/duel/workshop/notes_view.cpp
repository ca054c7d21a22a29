#include "games/duel/workshop/notes_view.h"

#include "common/ui/theme/theme.h"
#include "games/duel/workshop/parts.h"

namespace quartet::duel {
namespace {

QTextCharFormat formatWith(const QFont& font) {
    QTextCharFormat format;
    format.setFont(font);
    return format;
}

} // namespace

NotesView::NotesView() {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setTabStopDistance(QFontMetricsF(codeFont()).horizontalAdvance("    "));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void NotesView::addHeading(const QString& heading) {
    addBlock(heading, formatWith(fontFor(TextStyle::Strong)), Gap::Above);
}

void NotesView::addSentence(const QString& sentence) {
    addBlock(sentence, formatWith(fontFor(TextStyle::Body)), Gap::None);
}

void NotesView::addOutput(const QString& heading, const QString& output) {
    if (const QString text = withoutEmptyEnds(output); !text.isEmpty()) {
        QTextCharFormat format = formatWith(fontFor(TextStyle::Caption));
        format.setForeground(Theme::of(palette()).secondary);
        addBlock(heading, format, Gap::Above);
        addBlock(text, formatWith(codeFont()), Gap::None);
    }
}

void NotesView::addNotes(const TurnNotes& notes) {
    if (!notes.complaint.isEmpty()) {
        addSentence(notes.complaint);
    }
    if (notes.extent == TurnNotes::Extent::Cut) {
        addSentence(tr("Long text was cut to save space."));
    } else if (notes.extent == TurnNotes::Extent::Dropped) {
        addSentence(tr("This turn's text was dropped to make room for later turns."));
    }
    addOutput(tr("Debug note"), notes.debug);
    addOutput(tr("Error output"), notes.errorOutput);
    addOutput(tr("Reply"), notes.reply);
}

void NotesView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        emit paletteChanged();
    }
}

void NotesView::addBlock(const QString& text, const QTextCharFormat& format, Gap gap) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!cursor.atStart()) {
        cursor.insertText(gap == Gap::Above ? "\n\n" : "\n", formatWith(codeFont()));
    }
    cursor.insertText(text, format);
    moveCursor(QTextCursor::Start);
}

} // namespace quartet::duel
