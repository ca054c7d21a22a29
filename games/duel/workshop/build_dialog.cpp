#include "games/duel/workshop/build_dialog.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/arena/source.h"
#include "games/duel/workshop/parts.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QUrl>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

} // namespace

BuildDialog::BuildDialog(Entrant bot, const QString& acceptText, QWidget* parent)
    : FormDialog(bot.name(), parent), bot_(std::move(bot)), status_(makeLabel(TextStyle::Body)),
      problem_(new QPlainTextEdit), again_(makeButton(Emphasis::Secondary, tr("Try again"))) {
    status_->setWordWrap(true);
    problem_->setReadOnly(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    problem_->setTabChangesFocus(true);
    problem_->setFont(codeFont());
    problem_->setAccessibleName(tr("Why it cannot play"));
    problem_->setFixedHeight(scaledByFont(23 * step));
    problem_->hide();

    column().addStrut(scaledByFont(84 * step));
    column().addWidget(status_);
    column().addWidget(problem_);
    if (const std::optional<Source> source = sourceNamedBy(bot_.program.command)) {
        addSource(source->file);
    }
    proceed_ = addButtons(acceptText, again_, tr("Close"));
    proceed_->setEnabled(false);
    again_->hide();
    connect(again_, &QPushButton::clicked, this, &BuildDialog::build);
}

void BuildDialog::build() {
    status_->setText(tr("Building your bot…"));
    problem_->clear();
    task_.start(
        [bot = bot_](const std::stop_token& stop) {
            Entrant built = bot;
            return prepare(built, stop);
        },
        [this](const std::optional<QString>& problem) {
            problem ? showProblem(*problem) : showReady();
        });
}

void BuildDialog::showProblem(const QString& problem) {
    status_->setText(tr("Your bot cannot play yet."));
    problem_->setPlainText(problem);
    problem_->show();
    again_->show();
    again_->setFocus();
}

void BuildDialog::addSource(const QString& file) {
    auto* field = new QLineEdit(QDir::toNativeSeparators(file));
    field->setReadOnly(true);
    field->setToolTip(plainToolTip(field->text()));
    QPushButton* openFolder = makeButton(Emphasis::Secondary, tr("Open folder"));
    connect(openFolder, &QPushButton::clicked, this,
            [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(file).path())); });
    column().addLayout(captioned(tr("Its source"), field, openFolder));
    field->setFont(codeFont());
}

void BuildDialog::showReady() {
    const QString ready = bot_.program.protocol == Protocol::Botzone
                              ? tr("Your bot is ready to play, with Botzone's protocol.")
                              : tr("Your bot is ready to play, with the King of Bots protocol.");
    status_->setText(ready + '\n' +
                     (advice_.isEmpty() ? tr("It is built again whenever it changes.") : advice_));
    proceed_->setEnabled(true);
    proceed_->setFocus();
    problem_->hide();
    again_->hide();
}

} // namespace quartet::duel
