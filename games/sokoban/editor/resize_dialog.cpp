#include "games/sokoban/editor/resize_dialog.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/draft.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/rules/board.h"

#include <QGridLayout>
#include <QSpinBox>

#include <limits>

namespace quartet::sokoban::editor {

ResizeDialog::ResizeDialog(const Draft& draft, QWidget* parent)
    : FormDialog(tr("Resize the board"), parent), width_(new QSpinBox), height_(new QSpinBox) {
    auto* fields = new QGridLayout;
    fields->setVerticalSpacing(Theme::spacing / 2);
    column().addLayout(fields);
    const auto addField = [&](int place, const QString& name, QSpinBox* field, int value) {
        // A field that stopped at the limit would take a typed 300 for 30.
        field->setRange(1, std::numeric_limits<int>::max());
        field->setValue(value);
        field->setAlignment(Qt::AlignCenter);
        field->setAccessibleName(name);
        fields->addWidget(makeLabel(TextStyle::Caption, Emphasis::Secondary, name), 0, place);
        fields->addWidget(field, 1, place);
    };
    addField(0, tr("Width"), width_, draft.size().width);
    addField(1, tr("Height"), height_, draft.size().height);

    QLabel* note = makeLabel(TextStyle::Body, Emphasis::Secondary);
    column().addWidget(note);
    const auto updateNote = [this, note, drawing = draft.bounds()] {
        const bool isCut = width_->value() < drawing.width() || height_->value() < drawing.height();
        note->setText(isCut ? tr("This cuts off part of the drawing, which is %1 × %2.")
                                  .arg(drawing.width())
                                  .arg(drawing.height())
                            : tr("Up to %1 squares a side.").arg(Board::longestSide));
        note->setForegroundRole(isCut ? QPalette::WindowText : QPalette::PlaceholderText);
    };
    updateNote();
    connect(width_, &QSpinBox::valueChanged, this, updateNote);
    connect(height_, &QSpinBox::valueChanged, this, updateNote);

    addObjectionLine();
    addButtons(tr("Resize"));
    width_->setFocus();
    width_->selectAll();
}

void ResizeDialog::accept() {
    const bool fits = std::max(width_->value(), height_->value()) <= Board::longestSide;
    acceptUnless(fits ? QString() : beyond(Limit::BoardSide));
}

GridSize ResizeDialog::chosenSize() const {
    return {width_->value(), height_->value()};
}

} // namespace quartet::sokoban::editor
