#include "app/desktop/today/code_panel.h"

#include "common/storage/cause.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QLineEdit>

namespace quartet {

CodePanel::CodePanel(const GameModules& games)
    : sharing_(games), note_(makeLabel(TextStyle::Strong)), code_(new QLineEdit) {
    QPushButton* open = makeButton(Emphasis::Secondary);
    note_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(code_, 1);
    row->addWidget(open);
    column().addWidget(note_);
    column().addLayout(row);

    const auto invite = [this] {
        note_->setText(tr("Have a friend’s code?"));
        code_->setAccessibleDescription({});
    };
    connect(open, &QPushButton::clicked, this, &CodePanel::submit);
    connect(code_, &QLineEdit::returnPressed, this, &CodePanel::submit);
    connect(code_, &QLineEdit::textChanged, this, invite);
    keepTranslated(this, [=, this] {
        invite();
        code_->setPlaceholderText(tr("Type or paste it"));
        code_->setAccessibleName(tr("Code"));
        open->setText(tr("Open"));
    });
}

void CodePanel::paste() {
    code_->clear();
    code_->paste();
    submit();
}

void CodePanel::submit() {
    try {
        const DailyGame daily = sharing_.read(code_->text());
        code_->clear();
        emit accepted(daily);
    } catch (const InvalidData& error) {
        note_->setText(causeOf(error));
        code_->setFocus();
        tellScreenReader(code_, note_->text());
    }
}

} // namespace quartet
