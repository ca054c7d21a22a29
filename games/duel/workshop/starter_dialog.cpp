#include "games/duel/workshop/starter_dialog.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/workshop/parts.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QUrl>

namespace quartet::duel {

StarterDialog::StarterDialog(const QString& name, const Starter& starter, QWidget* parent)
    : FormDialog(name, parent), needsBuilding_(!starter.buildCommand.isEmpty()),
      status_(makeLabel(TextStyle::Body, Emphasis::Primary, tr("Building your bot…"))),
      problem_(new Warning), test_(makeButton(Emphasis::Primary, tr("Test it"))) {
    constexpr int step = Theme::spacing;
    column().addStrut(scaledByFont(68 * step));
    status_->setWordWrap(true);
    column().addWidget(status_);
    column().addWidget(problem_);

    QPushButton* openFolder = makeButton(Emphasis::Secondary, tr("Open folder"));
    connect(openFolder, &QPushButton::clicked, this, [file = starter.file] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(file).path()));
    });
    addCopyable(tr("Its source"), starter.file, openFolder);
    if (needsBuilding_) {
        QPushButton* copy = makeButton(Emphasis::Secondary, tr("Copy"));
        connect(copy, &QPushButton::clicked, this, [command = starter.buildCommand] {
            QGuiApplication::clipboard()->setText(command);
        });
        addCopyable(tr("Build it after each change"), starter.buildCommand, copy);
    }

    QPushButton* closeButton = makeButton(Emphasis::Secondary, tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(step);
    column().addSpacing(step);
    column().addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(closeButton);
    buttons->addWidget(test_);
    test_->setMinimumWidth(18 * step);
    test_->setDefault(true);
    test_->setEnabled(false);
    connect(closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(test_, &QPushButton::clicked, this, &QDialog::accept);
}

void StarterDialog::showReady() {
    status_->setText(tr("Your bot is ready to play. To make it stronger, open its source and "
                        "change the function score()."));
    test_->setEnabled(true);
    test_->setFocus();
}

void StarterDialog::showProblem(const QString& problem) {
    constexpr qsizetype longestProblem = 400;
    status_->setText(needsBuilding_
                         ? tr("Your bot could not be built. Install a C++ compiler if you have "
                              "none, then run the command below in a terminal.")
                         : tr("Your bot is written, but it needs Python 3 to be installed."));
    problem_->setText(problem.left(longestProblem));
}

void StarterDialog::addCopyable(const QString& caption, const QString& text, QPushButton* button) {
    auto* field = new QLineEdit(text);
    field->setReadOnly(true);
    field->setCursorPosition(0);
    field->setToolTip(plainToolTip(text));
    column().addLayout(captioned(caption, field, button));
    field->setFont(codeFont());
}

} // namespace quartet::duel
