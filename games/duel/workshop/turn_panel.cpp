#include "games/duel/workshop/turn_panel.h"

#include "common/core/session.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/arena/roster.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"
#include "games/duel/workshop/notes_view.h"
#include "games/duel/workshop/wording.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

Game matchOf(const Replay& replay) {
    Session session(rules(), replay.setup);
    session.restore(replay);
    return session.game<Game>();
}

QString moveText(const Move& move, Protocol protocol,
                 std::optional<std::chrono::milliseconds> time = {}) {
    return Wording::describe(move, protocol) + (time ? " · " + Wording::duration(*time) : "");
}

} // namespace

TurnPanel::TurnPanel(const Replay& replay, Transcript transcript, Store& store,
                     std::function<void()> pause)
    : store_(store), setup_(replay.setup), match_(matchOf(replay)),
      transcript_(std::move(transcript)), pause_(std::move(pause)),
      heading_(makeLabel(TextStyle::Heading)), side_(new QComboBox), notes_(new NotesView),
      copy_(makeButton(Emphasis::Secondary)), bot_(new QComboBox),
      ask_(makeButton(Emphasis::Secondary)) {
    arrange();
    side_->addItems({QString(), QString()});
    side_->setCurrentIndex(seatOf(mostTellingSide()));
    connect(side_, &QComboBox::activated, this, &TurnPanel::forgetOpinions);
    connect(copy_, &QPushButton::clicked, this, &TurnPanel::copyRequest);
    connect(ask_, &QPushButton::clicked, this,
            [this] { asking_.isRunning() ? asking_.cancel() : ask(); });
    connect(&asking_, &Task::runningChanged, this, &TurnPanel::showTurn);
    connect(notes_, &NotesView::paletteChanged, this, &TurnPanel::showTurn);
    keepTranslated(this, [this] {
        nameComboBox(side_, tr("Side"));
        nameComboBox(bot_, tr("Bot to ask"));
        bot_->setPlaceholderText(tr("No bots yet"));
        notes_->setAccessibleName(tr("What the bot said"));
        for (const Side each : bothSides) {
            side_->setItemText(seatOf(each),
                               MatchWording::sideName(each) + " · " +
                                   MatchWording::nameOf(setup_.participant(seatOf(each))));
        }
        showTurn();
    });
}

void TurnPanel::arrange() {
    for (QComboBox* box : {side_, bot_}) {
        box->setFont(fontFor(TextStyle::Body));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* panel = new Panel;
    QVBoxLayout& column = panel->column();
    column.setContentsMargins(QMargins() + 3 * step / 2);
    column.setSpacing(step);
    auto* top = new QHBoxLayout;
    column.addLayout(top);
    top->addWidget(heading_);
    top->addWidget(side_, 1);
    column.addWidget(notes_, 1);
    column.addWidget(copy_);
    auto* bottom = new QHBoxLayout;
    column.addLayout(bottom);
    bottom->addWidget(bot_, 1);
    bottom->addWidget(ask_);

    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(QMargins() + step);
    frame->addWidget(panel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TurnPanel::setPosition(int steps) {
    const int turn = std::min(steps + 1, match_.turns());
    if (std::exchange(turn_, turn) != turn) {
        forgetOpinions();
    }
}

/// The replay has shortcuts on the keys that work whichever control has the focus here.
bool TurnPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool isOnButton = copy_->hasFocus() || ask_->hasFocus();
        if (isOnButton ? key == Qt::Key_Space : key == Qt::Key_Up || key == Qt::Key_Down) {
            event->accept();
            return true;
        }
    }
    return ReplayPanel::event(event);
}

void TurnPanel::showEvent(QShowEvent* /*event*/) {
    const Participant wanted = bot_->currentIndex() < 0 ? setup_.participant(seatOf(side()))
                                                        : bots_[bot_->currentIndex()].participant;
    bots_ = roster::bots(store_);
    bot_->clear();
    for (const OutsideBot& bot : std::as_const(bots_)) {
        bot_->addItem(bot.name());
        if (bot_->count() == 1 || bot.participant.isSameAs(wanted)) {
            bot_->setCurrentIndex(bot_->count() - 1);
        }
    }
    showTurn();
}

Side TurnPanel::side() const {
    return side_->currentIndex() == seatOf(Side::Red) ? Side::Red : Side::Blue;
}

/// An outside bot's, and the loser's if that leaves a choice.
Side TurnPanel::mostTellingSide() const {
    return std::ranges::max(bothSides, {}, [this](Side each) {
        return std::tuple(setup_.participant(seatOf(each)).kind == Participant::Kind::OutsideBot,
                          transcript_.covers(each), match_.winner() != each);
    });
}

void TurnPanel::copyRequest() {
    pause_();
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(pastTurn().request(transcript_.protocol(side()))));
    isCopied_ = true;
    showTurn();
}

void TurnPanel::ask() {
    pause_();
    opinions_.reset();
    // Read again, since another window may have changed the bot.
    const OutsideBot chosen = bots_.at(bot_->currentIndex());
    const Entrant bot =
        outsideEntrant(roster::find(store_, chosen.participant).value_or(chosen), store_.folder());
    const bool hasPlayedIt = bot.participant.isSameAs(setup_.participant(seatOf(side()))) &&
                             transcript_.find(side(), turn_) != nullptr;
    asking_.start(
        [bot, hasPlayedIt, turn = pastTurn()](const std::stop_token& stop) {
            Opinions opinions{bot, turn.refusal(bot.program.protocol)};
            if (!opinions.refusal) {
                opinions.refusal = prepare(opinions.bot, stop);
            }
            if (!opinions.refusal) {
                opinions.answer = turn.ask(opinions.bot, hasPlayedIt, stop);
            }
            opinions.expert = turn.expertsMove(stop);
            return opinions;
        },
        [this](const Opinions& opinions) {
            opinions_ = opinions;
            showTurn();
            tellScreenReader(notes_, notes_->toPlainText().section("\n\n", 0, 0));
        });
}

void TurnPanel::forgetOpinions() {
    opinions_.reset();
    isCopied_ = false;
    asking_.cancel();
    showTurn();
}

void TurnPanel::showTurn() {
    const std::optional<QString> refusal = pastTurn().refusal(transcript_.protocol(side()));
    heading_->setText(tr("Turn %L1").arg(turn_));
    heading_->setMinimumWidth(
        heading_->fontMetrics().horizontalAdvance(tr("Turn %L1").arg(match_.turns()) + ' '));
    copy_->setText(isCopied_ ? tr("Copied") : tr("Copy the request"));
    copy_->setEnabled(!refusal);
    ask_->setText(asking_.isRunning() ? tr("Stop") : tr("Ask my bot here"));
    ask_->setEnabled(!refusal && !bots_.isEmpty());
    bot_->setEnabled(ask_->isEnabled());
    notes_->clear();
    if (asking_.isRunning()) {
        notes_->addHeading(tr("Asking…"));
    } else if (opinions_) {
        showOpinions(*opinions_);
    }
    showPlayed();
    if (refusal) {
        notes_->addSentence('\n' + *refusal);
    }
}

void TurnPanel::showOpinions(const Opinions& opinions) {
    const Protocol protocol = opinions.bot.program.protocol;
    const QString expert = tr("The expert: %1").arg(moveText(opinions.expert, protocol));
    if (opinions.refusal) {
        notes_->addHeading(expert);
        notes_->addOutput(tr("%1 cannot be asked").arg(opinions.bot.name()), *opinions.refusal);
        return;
    }
    const Answer& answer = opinions.answer;
    notes_->addHeading(
        tr("%1 now: %2").arg(opinions.bot.name(), moveText(answer.move, protocol, answer.time)) +
        '\n' + expert);
    notes_->addNotes(notesOn(answer));
}

void TurnPanel::showPlayed() {
    const TurnNotes* notes = transcript_.find(side(), turn_);
    const Move& move = match_.history().at(static_cast<std::size_t>(turn_ - 1))[side()];
    notes_->addHeading(tr("Played: %1")
                           .arg(moveText(move, transcript_.protocol(side()),
                                         notes != nullptr ? notes->time : std::nullopt)));
    if (notes != nullptr) {
        notes_->addNotes(*notes);
    } else if (setup_.participant(seatOf(side())).isBot()) {
        notes_->addSentence(tr("Only the move was kept. Replay files hold no more, and old "
                               "matches make room for new ones."));
    }
}

} // namespace quartet::duel
