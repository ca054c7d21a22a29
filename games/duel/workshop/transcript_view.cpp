#include "games/duel/workshop/transcript_view.h"

#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/workshop/board_diagram.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/wording.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>

#include <span>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

enum Column { TurnColumn, MoveColumn, TimeColumn, ColumnCount };

Qt::Alignment alignmentOf(int column) {
    return (column == TimeColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

TranscriptView::TranscriptView()
    : rows_(0, ColumnCount), turns_(makeTable(&rows_)), board_(new BoardDiagram),
      details_(new QPlainTextEdit) {
    turns_->horizontalHeader()->setSectionResizeMode(TurnColumn, QHeaderView::Fixed);
    turns_->setColumnWidth(TurnColumn, scaledByFont(7 * step));
    turns_->verticalHeader()->setMinimumSectionSize(0);
    turns_->verticalHeader()->setDefaultSectionSize(turns_->fontMetrics().height() + 2 * step);
    connect(turns_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TranscriptView::showChosenTurn);
    details_->setReadOnly(true);
    details_->setUndoRedoEnabled(false);
    details_->setFrameShape(QFrame::NoFrame);
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    details_->setTabChangesFocus(true);
    setFocusProxy(turns_);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3 * step / 2);
    Panel* list = inPanel(turns_);
    list->setFixedWidth(scaledByFont(33 * step));
    auto* turn = new Panel;
    row->addWidget(list);
    row->addWidget(turn, 1);
    auto* halves = new QHBoxLayout;
    turn->column().addLayout(halves);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    halves->addWidget(board_, 1);
    halves->addWidget(details_, 1);

    keepTranslated(this, [this] {
        turns_->setAccessibleName(tr("Turns"));
        details_->setAccessibleName(tr("The chosen turn"));
        rows_.setHorizontalHeaderLabels({tr("Turn"), tr("Move"), tr("Time")});
        for (int column = 0; column < ColumnCount; ++column) {
            rows_.horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
        }
        for (int index = 0; index < answers_.size(); ++index) {
            fillRow(index);
        }
        showChosenTurn();
    });
}

void TranscriptView::begin(const Game& opening, Side side) {
    game_ = opening;
    side_ = side;
    answers_.clear();
    rows_.setRowCount(0);
    showChosenTurn();
}

void TranscriptView::addTurn(const BySide<Answer>& answers) {
    const int row = rows_.rowCount();
    const bool isFollowing = turns_->currentIndex().row() == row - 1;
    game_.step({answers.blue.move, answers.red.move});
    answers_ << answers[side_];
    fillRow(row);
    if (isFollowing) {
        turns_->setCurrentIndex(rows_.index(row, 0));
        turns_->scrollToBottom();
    }
}

void TranscriptView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showChosenTurn();
    }
}

void TranscriptView::fillRow(int row) {
    const Answer& answer = answers_.at(row);
    const QStringList texts{QString::number(row + 1), Wording::describe(answer.move),
                            Wording::duration(answer.time)};
    for (int column = 0; column < ColumnCount; ++column) {
        auto* item = new QStandardItem(texts[column]);
        item->setTextAlignment(alignmentOf(column));
        rows_.setItem(row, column, item);
    }
}

void TranscriptView::showChosenTurn() {
    const int row = turns_->currentIndex().row();
    Game before(game_.map(), game_.rules());
    details_->clear();
    if (row < 0 || row >= answers_.size()) {
        board_->setPosition(before, side_);
        return;
    }
    for (const BySide<Move>& moves :
         std::span(game_.history()).first(static_cast<std::size_t>(row))) {
        before.step(moves);
    }
    const Answer& answer = answers_.at(row);
    board_->setPosition(before, side_, answer.move);
    if (!answer.complaint.isEmpty()) {
        addSection(tr("What went wrong"), answer.complaint, fontFor(TextStyle::Body));
    }
    // The request is the longest by far, and would push the rest out of sight.
    addSection(tr("Reply"), QString::fromUtf8(answer.reply), codeFont());
    if (!answer.debug.isEmpty()) {
        addSection(tr("Debug note"), answer.debug, codeFont());
    }
    addSection(tr("Error output"), QString::fromUtf8(answer.errorOutput).trimmed(), codeFont());
    addSection(tr("Request"), QString::fromUtf8(answer.request), codeFont());
    details_->moveCursor(QTextCursor::Start);
}

void TranscriptView::addSection(const QString& heading, const QString& text, const QFont& font) {
    QTextCharFormat headingFormat;
    headingFormat.setFont(fontFor(TextStyle::Strong));
    headingFormat.setForeground(Theme::of(palette()).secondary);
    QTextCharFormat textFormat;
    textFormat.setFont(font);
    QTextCursor cursor(details_->document());
    cursor.movePosition(QTextCursor::End);
    if (!cursor.atStart()) {
        cursor.insertText("\n\n", textFormat);
    }
    cursor.insertText(heading + '\n', headingFormat);
    cursor.insertText(text.isEmpty() ? "—" : text, textFormat);
}

} // namespace quartet::duel
