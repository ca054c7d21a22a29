#include "games/duel/workshop/roster_tab.h"

#include "common/storage/ratings.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/source.h"
#include "games/duel/rules/rules.h"
#include "games/duel/workshop/bot_dialog.h"
#include "games/duel/workshop/build_dialog.h"
#include "games/duel/workshop/new_bot_dialog.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/wording.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QShortcut>
#include <QStackedWidget>
#include <QTableView>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

enum Column { NameColumn, CommandColumn, TimeColumn, RatingColumn, TallyColumn, ColumnCount };

QList<QStandardItem*> rowFor(const OutsideBot& bot, const Rating& rating, const QColor& accent) {
    const std::optional<QString> problem = refusal(bot.program);
    auto* name = new QStandardItem(problem ? glyphIcon(Glyph::Warning, Theme::light().gold)
                                           : glyphIcon(Glyph::Robot, accent),
                                   bot.name());
    name->setFont(fontFor(TextStyle::Strong));
    name->setToolTip(plainToolTip(problem.value_or(bot.name())));
    auto* command = new QStandardItem(roster::withoutFolders(bot.program.command));
    command->setFont(codeFont());
    command->setToolTip(plainToolTip(bot.program.command));
    QList<QStandardItem*> row{name, command};
    for (const QString& figure :
         {Wording::duration(bot.program.moveLimit), QString::number(qRound(rating.points)),
          Wording::tally(rating.wins, rating.draws, rating.losses)}) {
        row << new QStandardItem(figure);
        row.last()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    return row;
}

} // namespace

RosterTab::RosterTab(Store& store)
    : store_(store), rows_(0, ColumnCount), table_(makeTable(&rows_)),
      emptyNote_(new EmptyNote(Glyph::Robot)), content_(new QStackedWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3 * step / 2);
    auto* notice = new Warning;
    column->addWidget(content_, 1);
    column->addWidget(notice);
    content_->addWidget(makeList());
    content_->addWidget(emptyNote_);

    QPushButton* addFirst = makeButton(Emphasis::Secondary);
    addFirst->setFlat(true);
    emptyNote_->column().insertWidget(emptyNote_->column().count() - 1, addFirst, 0,
                                      Qt::AlignHCenter);
    connect(addFirst, &QPushButton::clicked, this, [this] { edit({}); });
    connect(emptyNote_->button(), &QPushButton::clicked, this, &RosterTab::createBot);

    keepTranslated(this, [this, addFirst, notice] {
        emptyNote_->setTexts(tr("Write a bot that plays Duel"),
                             tr("Your bots will appear here, ready to be tested and to meet you "
                                "or each other.\nDrop a .cpp, .py or .java file here that was "
                                "written for Botzone or King of Bots."),
                             tr("New bot"));
        addFirst->setText(tr("Add a program"));
        notice->setText(Wording::rightsNotice());
        table_->setAccessibleName(tr("Your bots"));
        rows_.setHorizontalHeaderLabels(
            {tr("Name"), tr("Command"), tr("Time a turn"), tr("Rating"), Wording::tallyHeading()});
        for (int section = 0; section < ColumnCount; ++section) {
            rows_.horizontalHeaderItem(section)->setTextAlignment(
                (section < TimeColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        if (isVisible()) {
            reload();
        }
    });
}

QWidget* RosterTab::makeList() {
    table_->setIconSize({20, 20});
    for (const Column column : {TimeColumn, RatingColumn, TallyColumn}) {
        table_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    table_->horizontalHeader()->setMinimumSectionSize(13 * step);
    connect(table_, &QTableView::activated, this, [this] { edit(chosenBot()); });
    new QShortcut(QKeySequence::Delete, table_, [this] { removeChosen(); }, Qt::WidgetShortcut);

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(3 * step / 2);
    column->addWidget(inPanel(table_), 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(step);
    column->addLayout(row);
    const auto addButton = [&](Emphasis emphasis, const char* text, auto action) {
        QPushButton* button = makeButton(emphasis);
        keepTranslated(button, [button, text] { button->setText(tr(text)); });
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton(Emphasis::Secondary, QT_TR_NOOP("New bot"), &RosterTab::createBot);
    addButton(Emphasis::Secondary, QT_TR_NOOP("Add a program"), [this] { edit({}); });
    row->addStretch();
    addButton(Emphasis::Secondary, QT_TR_NOOP("Remove"), &RosterTab::removeChosen);
    addButton(Emphasis::Secondary, QT_TR_NOOP("Edit"), [this] { edit(chosenBot()); });
    addButton(Emphasis::Primary, QT_TR_NOOP("Test"), &RosterTab::testChosen);
    return list;
}

void RosterTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

void RosterTab::reload() {
    showBot(chosenBot().name());
}

void RosterTab::showBot(const QString& name) {
    bots_ = roster::bots(store_);
    rows_.setRowCount(0);
    for (const OutsideBot& bot : std::as_const(bots_)) {
        const Rating rating = Ratings(store_, rules()).of(bot.participant).value_or(Rating{});
        rows_.appendRow(rowFor(bot, rating, palette().color(QPalette::Highlight)));
    }
    const auto named = std::ranges::find(bots_, name, &OutsideBot::name);
    table_->selectRow(named == bots_.end() ? 0 : static_cast<int>(named - bots_.begin()));
    content_->setCurrentIndex(bots_.isEmpty() ? 1 : 0);
    setFocusProxy(bots_.isEmpty() ? static_cast<QWidget*>(emptyNote_) : table_);
}

OutsideBot RosterTab::chosenBot() const {
    return bots_.value(std::max(0, table_->currentIndex().row()));
}

void RosterTab::createBot() {
    auto* dialog = new NewBotDialog(store_, this);
    connect(dialog, &NewBotDialog::created, this, [this](const QString& name) {
        welcome({name},
                tr("To make it stronger, open its source and change the function score()."));
    });
    openWithOverlay(dialog);
}

void RosterTab::addSources(const QStringList& files) {
    QStringList names;
    for (const QString& file : files) {
        const BotProgram program = usualProgram(roster::joinCommand({file}));
        const QList<OutsideBot> registered = roster::bots(store_);
        const auto known = std::ranges::find(
            registered, program.command, [](const OutsideBot& bot) { return bot.program.command; });
        if (known != registered.end()) {
            names << known->name();
            continue;
        }
        const QString name = roster::freeName(QFileInfo(file).completeBaseName(), registered);
        if (const auto failure = roster::save(store_, roster::newBot(name, program))) {
            reload();
            explain(this, name, *failure);
            return;
        }
        names << name;
    }
    welcome(names);
}

void RosterTab::edit(const OutsideBot& bot) {
    auto* dialog = new BotDialog(store_, bot, this);
    connect(dialog, &BotDialog::saved, this, [this](const QString& name) { welcome({name}); });
    openWithOverlay(dialog);
}

void RosterTab::removeChosen() {
    const OutsideBot bot = chosenBot();
    confirm(this, tr("Remove this bot?"),
            tr("“%1” will leave this list and the leaderboard. Its files and its matches stay.")
                .arg(bot.name()),
            tr("Remove"), [this, bot] {
                roster::remove(store_, bot.participant);
                reload();
                setFocus();
            });
}

void RosterTab::testChosen() {
    emit testRequested(chosenBot().name());
}

void RosterTab::welcome(const QStringList& names, const QString& advice) {
    if (names.isEmpty()) {
        return;
    }
    showBot(names.first());
    setFocus();
    const OutsideBot bot = chosenBot();
    if (!sourceNamedBy(bot.program.command)) {
        welcome(names.sliced(1));
        return;
    }
    auto* dialog = new BuildDialog(outsideEntrant(bot, store_.folder()), tr("Test it"), this);
    dialog->setAdvice(advice);
    dialog->build();
    connect(dialog, &QDialog::accepted, this, [this, bot] { emit testRequested(bot.name()); });
    connect(dialog, &QDialog::rejected, this, [this, names] {
        reload();
        welcome(names.sliced(1));
    });
    openWithOverlay(dialog);
}

} // namespace quartet::duel
