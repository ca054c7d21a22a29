#pragma once

#include "games/duel/arena/transcript.h"

#include <QPlainTextEdit>

namespace quartet::duel {

/// What a bot has printed, as plain text under headings.
class NotesView : public QPlainTextEdit {
    Q_OBJECT

public:
    NotesView();

    /// Each is added below what is there, and leaves the view at the top.
    void addHeading(const QString& heading);
    void addSentence(const QString& sentence);
    void addOutput(const QString& heading, const QString& output);
    /// All that a bot has said on a turn, and whether any of it was cut.
    void addNotes(const TurnNotes& notes);

signals:
    /// The headings need their colour again.
    void paletteChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Gap { None, Above };

    void addBlock(const QString& text, const QTextCharFormat& format, Gap gap);
};

} // namespace quartet::duel
