#include "games/sokoban/editor/problem_list.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/tiles.h"

#include <QBoxLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>

#include <algorithm>

namespace quartet::sokoban::editor {
namespace {

using Kind = Problem::Kind;

constexpr int step = Theme::spacing;
constexpr int markSide = 22;

} // namespace

/// A problem's mark beside its words. It is a button while there are squares to go to.
class ProblemList::Row : public QAbstractButton {
public:
    explicit Row(Kind kind) : kind_(kind), words_(makeLabel(TextStyle::Caption)) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setCursor(Qt::PointingHandCursor);
        words_->setWordWrap(true);
        words_->setMinimumHeight(markSide);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(markSide + 2 * step, step * 3 / 4, step / 2, step * 3 / 4);
        row->addWidget(words_);
    }

    Kind kind() const { return kind_; }

    void display(const QString& words, bool hasSquares) {
        words_->setText(words);
        setAccessibleName(words);
        setAttribute(Qt::WA_TransparentForMouseEvents, !hasSquares);
        setFocusPolicy(hasSquares ? Qt::TabFocus : Qt::NoFocus);
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        option.initFrom(this);
        painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(step + markSide / 2.0, height() / 2.0);
        painter.scale(markSide, markSide);
        paintMark(painter, markFor(kind_));
    }

private:
    Kind kind_;
    QLabel* words_;
};

ProblemList::ProblemList(const Document& document)
    : document_(document), verdict_(makeLabel(TextStyle::Strong)),
      counts_(makeLabel(TextStyle::Caption, Emphasis::Secondary)),
      allClear_(makeLabel(TextStyle::Caption)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QLabel* label : {verdict_, counts_, allClear_}) {
        label->setContentsMargins(step, 0, step, step / 2);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    for (int kind = 0; kind <= static_cast<int>(Kind::AlreadySolved); ++kind) {
        Row* row = rows_.emplace_back(new Row(static_cast<Kind>(kind)));

        column->addWidget(row);
        connect(row, &Row::clicked, this, [this, row] { emit chosen(row->kind()); });
    }
    column->addStretch();
    connect(&document, &Document::changed, this, &ProblemList::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ProblemList::refresh() {
    const Survey& survey = document_.survey();
    if (survey.problems.empty()) {
        verdict_->setText(tr("Ready to play"));
    } else {
        verdict_->setText(survey.isPlayable() ? tr("Playable, but take a look")
                                              : tr("Not playable yet"));
    }
    counts_->setText(tr("Crates: %L1 · Goals: %L2").arg(survey.crates).arg(survey.goals));
    allClear_->setText(tr("No problems found in the drawing."));
    allClear_->setVisible(survey.problems.empty());
    for (Row* row : rows_) {
        const auto problem = std::ranges::find(survey.problems, row->kind(), &Problem::kind);
        if (problem == survey.problems.end()) {
            row->hide();
        } else {
            row->display(describe(*problem, survey), !problem->cells.empty());
        }
    }
}

QString ProblemList::describe(const Problem& problem, const Survey& survey) {
    const auto squares = static_cast<int>(problem.cells.size());
    switch (problem.kind) {
    case Kind::NoKeeper:
        return tr("There is no keeper.");
    case Kind::SeveralKeepers:
        return tr("There are %L1 keepers. Place one, and the others go.").arg(squares);
    case Kind::NoCrates:
        return tr("The room needs a crate and a goal.");
    case Kind::Unequal:
        return survey.crates > survey.goals ? tr("There are more crates than goals.")
                                            : tr("There are more goals than crates.");
    case Kind::NotEnclosed:
        return tr("The walls do not enclose the keeper. Dots show the way out.");
    case Kind::OutOfReach:
        return squares == 1
                   ? tr("A piece is out of the keeper's reach, and does not count.")
                   : tr("%L1 pieces are out of the keeper's reach, and do not count.").arg(squares);
    case Kind::Stuck:
        return squares == 1
                   ? tr("A crate can never reach a goal from where it starts.")
                   : tr("%L1 crates can never reach a goal from where they start.").arg(squares);
    case Kind::AlreadySolved:
        return tr("Every crate is on a goal already.");
    }
    return {};
}

} // namespace quartet::sokoban::editor
