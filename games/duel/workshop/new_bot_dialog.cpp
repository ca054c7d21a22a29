#include "games/duel/workshop/new_bot_dialog.h"

#include "common/ui/widgets/tile_group.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/starter.h"
#include "games/duel/workshop/parts.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace quartet::duel {

NewBotDialog::NewBotDialog(Store& store, QWidget* parent)
    : FormDialog(tr("New bot"), parent), store_(store),
      language_(new TileGroup(tr("Language"),
                              {{"Python", tr("Quick to write, nothing to build")},
                               {"C++", tr("Fast enough to search deeply")}},
                              0)),
      name_(new QLineEdit(freeName())), folder_(new QLineEdit), problem_(new Warning) {
    name_->setMaxLength(Participant::longestName);
    folder_->setText(QDir::toNativeSeparators(
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/quartet-bots"));
    QPushButton* browseButton = makeButton(Emphasis::Secondary, tr("Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &NewBotDialog::browse);

    column().addStrut(scaledByFont(68 * Theme::spacing));
    addText(tr("Start from a small, commented bot that already plays."));
    column().addWidget(language_);
    column().addLayout(captioned(tr("Name"), name_));
    column().addLayout(captioned(tr("Folder"), folder_, browseButton));
    column().addWidget(problem_);
    addButtons(tr("Create"));
    language_->focusChoice();
}

void NewBotDialog::accept() {
    problem_->setText(create().value_or(QString()));
}

QString NewBotDialog::freeName() const {
    const QList<OutsideBot> registered = roster::bots(store_);
    QString name = tr("My bot");
    for (int number = 2; roster::nameRefusal(roster::newBot(name, {}), registered); ++number) {
        name = tr("My bot %1").arg(number);
    }
    return name;
}

std::optional<QString> NewBotDialog::create() {
    OutsideBot bot = roster::newBot(name_->text(), {});
    if (auto reason = roster::nameRefusal(bot, roster::bots(store_))) {
        name_->setFocus();
        return reason;
    }
    QString folder = QDir::fromNativeSeparators(folder_->text().trimmed());
    if (folder.startsWith("~/")) {
        folder.replace(0, 1, QDir::homePath());
    }
    if (folder.isEmpty()) {
        folder_->setFocus();
        return tr("Choose a folder for the bot's file.");
    }
    try {
        const auto language = static_cast<BotLanguage>(language_->chosen());
        bot.program = usualProgram(roster::joinCommand({writeStarter(language, folder).file}));
        if (auto failure = roster::save(store_, bot)) {
            return failure;
        }
        FormDialog::accept();
        emit created(bot.name());
        return std::nullopt;
    } catch (const InvalidData& error) {
        folder_->setFocus();
        return QString::fromUtf8(error.what());
    }
}

void NewBotDialog::browse() {
    auto* picker = new QFileDialog(this, tr("Choose a folder"), folder_->text());
    picker->setFileMode(QFileDialog::Directory);
    picker->setOption(QFileDialog::ShowDirsOnly);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QFileDialog::fileSelected, folder_, &QLineEdit::setText);
    picker->open();
}

} // namespace quartet::duel
