#include "games/duel/workshop/transcript_view.h"

#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/workshop/board_diagram.h"
#include "games/duel/workshop/notes_view.h"
#include "games/duel/workshop/wording.h"

#include <QHeaderView>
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
      details_(new NotesView) {
    turns_->horizontalHeader()->setSectionResizeMode(TurnColumn, QHeaderView::Fixed);
    turns_->setColumnWidth(TurnColumn, scaledByFont(7 * step));
    turns_->verticalHeader()->setMinimumSectionSize(0);
    turns_->verticalHeader()->setDefaultSectionSize(turns_->fontMetrics().height() + 2 * step);
    connect(turns_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TranscriptView::showChosenTurn);
    connect(details_, &NotesView::paletteChanged, this, &TranscriptView::showChosenTurn);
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

void TranscriptView::begin(const Game& opening, Side side, Protocol protocol) {
    protocol_ = protocol;
    refusal_ = {};
    board_->setProtocol(protocol);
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

void TranscriptView::showRefusal(const QString& heading, const QString& text) {
    refusal_ = {heading, text};
    showChosenTurn();
}

void TranscriptView::fillRow(int row) {
    const Answer& answer = answers_.at(row);
    const QStringList texts{QString::number(row + 1), Wording::describe(answer.move, protocol_),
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
    details_->addOutput(refusal_.first, refusal_.second);
    board_->setHidden(!refusal_.second.isEmpty()); // A compiler's lines are long.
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
    details_->addNotes(notesOn(answer));
    // The request is the longest by far, and would push the rest out of sight.
    details_->addOutput(tr("Request"), QString::fromUtf8(answer.request));
}

} // namespace quartet::duel
