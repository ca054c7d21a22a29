#include "common/ui/widgets/fold_out.h"

#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/elided_label.h"

#include <QBoxLayout>

namespace quartet {

FoldOut::FoldOut(QWidget* content)
    : summary_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)) {
    QPushButton* button = makeTab();
    button->setText(tr("More options"));
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::StrongFocus); // A dialog that scrolls follows the focus.
    auto* row = new QHBoxLayout;
    row->addWidget(button);
    row->addWidget(summary_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(content);

    const auto unfold = [this, button, content](bool isOpen) {
        button->setIcon(
            glyphIcon(isOpen ? Glyph::Minus : Glyph::Plus, Theme::of(palette()).secondary));
        content->setVisible(isOpen);
    };
    connect(button, &QPushButton::toggled, this, unfold);
    unfold(false);
}

void FoldOut::setSummary(const QString& summary) {
    summary_->setText(summary);
}

} // namespace quartet
