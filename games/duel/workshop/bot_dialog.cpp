#include "games/duel/workshop/bot_dialog.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/roster.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

QLabel* makeHint(const QString& text) {
    QLabel* hint = makeLabel(TextStyle::Caption, Emphasis::Secondary, text);
    hint->setWordWrap(true);
    return hint;
}

} // namespace

BotDialog::BotDialog(Store& store, const OutsideBot& bot, QWidget* parent)
    : FormDialog(bot.participant.id == 0 ? tr("Add a program") : tr("Edit bot"), parent),
      store_(store), id_(bot.participant.id), former_(bot.program),
      usualProtocol_(usualProgram(former_.command).protocol),
      usualMoveLimit_(usualProgram(former_.command, former_.protocol).moveLimit),
      name_(new QLineEdit(bot.name())), command_(new QLineEdit(bot.program.command)),
      moveLimit_(makeSpinBox(1, static_cast<int>(roster::longestMoveLimit.count()))),
      memoryLimit_(makeSpinBox(roster::leastMemoryMib, roster::mostMemoryMib)),
      protocol_(new QComboBox), keepsInputOpen_(new QCheckBox(tr("Keep its input open"))),
      problem_(new Warning) {
    name_->setMaxLength(Participant::longestName);
    command_->setPlaceholderText(tr("A .cpp, .py or .java file, or any command"));
    nameComboBox(protocol_, tr("Protocol"));
    protocol_->addItems({"Botzone", "King of Bots"});
    protocol_->setCurrentIndex(static_cast<int>(former_.protocol));
    moveLimit_->setSingleStep(100);
    moveLimit_->setSuffix(tr(" ms"));
    moveLimit_->setValue(static_cast<int>(bot.program.moveLimit.count()));
    memoryLimit_->setSingleStep(256);
    memoryLimit_->setSuffix(tr(" MiB"));
    memoryLimit_->setValue(bot.program.memoryMib);
    keepsInputOpen_->setFont(fontFor(TextStyle::Body));
    keepsInputOpen_->setChecked(bot.program.keepsInputOpen);
    QPushButton* browseButton = makeButton(Emphasis::Secondary, tr("Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &BotDialog::browse);
    connect(command_, &QLineEdit::textChanged, this, &BotDialog::followCommand);
    connect(protocol_, &QComboBox::currentIndexChanged, this, &BotDialog::followProtocol);
    followProtocol();

    column().addStrut(scaledByFont(68 * step));
    auto* firstRow = new QHBoxLayout;
    column().addLayout(firstRow);
    firstRow->addLayout(captioned(tr("Name"), name_), 2);
    firstRow->addLayout(captioned(tr("Time a turn"), moveLimit_), 1);
    firstRow->addLayout(captioned(tr("Memory"), memoryLimit_), 1);
    column().addLayout(captioned(tr("File or command"), command_, browseButton));
    column().addWidget(makeHint(Wording::rightsNotice()));
    auto* lastRow = new QHBoxLayout;
    column().addLayout(lastRow);
    lastRow->addLayout(captioned(tr("Protocol"), protocol_), 1);
    auto* input = new QVBoxLayout;
    input->setSpacing(step / 2);
    lastRow->addLayout(input, 2);
    input->addWidget(keepsInputOpen_);
    input->addWidget(makeHint(tr("For a bot that keeps running between turns. Leave it off for "
                                 "one that reads to the end of its input, as most do.")));
    column().addWidget(problem_);
    addButtons(id_ == 0 ? tr("Add") : tr("Save"));
    name_->setFocus();
}

void BotDialog::accept() {
    const BotProgram program{command_->text(),
                             std::chrono::milliseconds(moveLimit_->value()),
                             keepsInputOpen_->isChecked(),
                             memoryLimit_->value(),
                             former_.folder,
                             protocol()};
    // A command that stays as it is keeps its folder and its `globaldata`.
    const bool isSameCommand = id_ != 0 && program.command == former_.command;
    OutsideBot bot =
        roster::newBot(name_->text(), isSameCommand ? program : roster::anchored(program));
    bot.participant.id = id_;
    const auto complain = [this](const QString& reason, QWidget* field) {
        problem_->setText(reason);
        field->setFocus();
    };
    if (const auto badName = roster::nameRefusal(bot, roster::bots(store_))) {
        complain(*badName, name_);
    } else if (const auto badCommand = refusal(bot.program)) {
        complain(*badCommand, command_);
    } else if (const auto failure = roster::save(store_, bot)) {
        complain(*failure, name_);
    } else {
        FormDialog::accept();
        emit saved(bot.name());
    }
}

Protocol BotDialog::protocol() const {
    return static_cast<Protocol>(protocol_->currentIndex());
}

void BotDialog::followCommand() {
    const Protocol usual = usualProgram(command_->text()).protocol;
    if (protocol() == std::exchange(usualProtocol_, usual)) {
        protocol_->setCurrentIndex(static_cast<int>(usual));
    }
    followProtocol();
}

void BotDialog::followProtocol() {
    const std::chrono::milliseconds usual = usualProgram(command_->text(), protocol()).moveLimit;
    if (moveLimit_->value() == std::exchange(usualMoveLimit_, usual).count()) {
        moveLimit_->setValue(static_cast<int>(usual.count()));
    }
    keepsInputOpen_->setEnabled(protocol() == Protocol::Botzone);
}

void BotDialog::browse() {
    auto* picker = new QFileDialog(this, tr("Choose a source file or a program"));
    picker->setFileMode(QFileDialog::ExistingFile);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QFileDialog::fileSelected, this, [this](const QString& file) {
        command_->setText(roster::joinCommand({file}));
        if (name_->text().isEmpty()) {
            name_->setText(QFileInfo(file).completeBaseName());
        }
    });
    picker->open();
}

} // namespace quartet::duel
