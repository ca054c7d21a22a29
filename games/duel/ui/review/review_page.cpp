#include "games/duel/ui/review/review_page.h"

#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/entrant.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/art/move_marks.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/bot_help.h"
#include "games/duel/ui/review/lead_plot.h"

namespace quartet::duel {
namespace {

/// Between these chances, nobody is said to be ahead.
constexpr double evenFrom = 0.4;
constexpr double evenUntil = 0.6;

Game matchOf(const Replay& replay) {
    Session session(rules(), replay.setup);
    session.restore(replay);
    return session.game<Game>();
}

} // namespace

ReviewPage::ReviewPage(const GameModule& game, const Replay& replay, AppServices services)
    : game_(game), services_(std::move(services)), setup_(replay.setup), match_(matchOf(replay)),
      board_(new PaintedWidget([this](QPainter& painter, const QRect& rect, const Theme& theme) {
          paintBoard(painter, rect, theme);
      })),
      plot_(new LeadPlot(match_.turns())), summary_(makeLabel(TextStyle::Strong)),
      turn_(makeLabel(TextStyle::Heading)), detail_(makeLabel(TextStyle::Body)),
      toTurningPoint_(makeButton(Emphasis::Secondary)), playOn_(makeButton(Emphasis::Primary)) {
    setAccent(this, game.accent());
    auto* pictures = new QVBoxLayout;
    pictures->addWidget(board_, 4);
    pictures->addWidget(plot_, 1);
    auto* halves = new QHBoxLayout;
    halves->setContentsMargins(QMargins() + 3 * Theme::spacing / 2);
    halves->setSpacing(3 * Theme::spacing / 2);
    halves->addLayout(pictures, 13);
    halves->addWidget(makePanel(), 7);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBackBar(services_.preferences.keys(), [this] {
        return Titles(tr("Review"), tr("%1 (blue) against %2 (red)")
                                        .arg(game_.nameOf(setup_.participant(0)),
                                             game_.nameOf(setup_.participant(1))));
    }));
    column->addLayout(halves, 1);
    setFocusProxy(plot_);

    plot_->setValue(match_.turns());
    connect(plot_, &QSlider::valueChanged, this, [this] {
        isBrowsing_ = true;
        showTurn();
        tellScreenReader(plot_, turn_->text() + '\n' + detail_->text());
    });
    connect(toTurningPoint_, &QPushButton::clicked, this, [this] {
        plot_->setValue(turningPoint(reviews_).value_or(0));
        plot_->setFocus();
    });
    connect(playOn_, &QPushButton::clicked, this, &ReviewPage::playOn);
    keepTranslated(this, [this] {
        plot_->setAccessibleName(tr("Who was ahead"));
        toTurningPoint_->setText(tr("Show that turn"));
        playOn_->setText(tr("Play on from here"));
        showTurn();
    });
    analyse();
}

QWidget* ReviewPage::makePanel() {
    auto* panel = new Panel;
    const int step = scaledByFont(Theme::spacing);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panel->column().setContentsMargins(QMargins() + 2 * step);
    panel->column().setSpacing(step);
    summary_->setWordWrap(true);
    detail_->setWordWrap(true);
    panel->column().addWidget(summary_);
    panel->column().addWidget(toTurningPoint_);
    panel->column().addSpacing(step);
    panel->column().addWidget(turn_);
    panel->column().addWidget(detail_);
    panel->column().addStretch();
    panel->column().addWidget(playOn_);
    return panel;
}

void ReviewPage::analyse() {
    task_.start(
        [this, match = match_](const std::stop_token& stop) {
            return Reviewer({.nodes = Reviewer::usualNodes, .stop = stop})
                .review(match, [&](const std::vector<TurnReview>& done) {
                    task_.post(stop, [this, done] {
                        plot_->setReviews(reviews_ = done, std::nullopt);
                        showTurn();
                    });
                });
        },
        [this](const std::vector<TurnReview>& all) {
            isAnalysed_ = true;
            plot_->setReviews(reviews_ = all, turningPoint(all));
            if (!isBrowsing_) {
                plot_->setValue(turningPoint(all).value_or(plot_->value()));
            }
            showTurn();
            tellScreenReader(plot_, summary_->text());
        });
}

BySide<QString> ReviewPage::names() const {
    return MatchWording::distinctNames(setup_.participant(0), setup_.participant(1));
}

const TurnReview* ReviewPage::reviewAt(int turns) const {
    return turns < std::ssize(reviews_) ? &reviews_[static_cast<std::size_t>(turns)] : nullptr;
}

QString ReviewPage::betterMoveText(int turns) const {
    const TurnReview* review = reviewAt(turns);
    if (review == nullptr || !review->better) {
        return {};
    }
    const BetterMove& better = *review->better;
    const Move& played = match_.history().at(static_cast<std::size_t>(turns))[better.side];
    const QString name = names()[better.side];
    const QString advice =
        tr("Going %1 would have been better.").arg(MatchWording::wayName(better.move));
    if (const auto* way = std::get_if<Direction>(&played)) {
        return tr("%1 went %2.").arg(name, MatchWording::wayName(*way)) + ' ' + advice;
    }
    return MatchWording::cause(std::get<Fault>(played), name) + ' ' + advice;
}

QString ReviewPage::summary() const {
    if (!isAnalysed_) {
        return tr("Thinking about turn %L1 of %L2…").arg(reviews_.size()).arg(match_.turns());
    }
    const std::optional<Side> winner = match_.winner();
    const std::optional<int> slip = turningPoint(reviews_);
    QStringList sentences;
    if (winner && slip) {
        sentences << tr("%1 lost it on turn %L2.").arg(names()[other(*winner)]).arg(*slip + 1);
    } else if (slip) {
        sentences << tr("The biggest chance was missed on turn %L1.").arg(*slip + 1);
    }
    sentences << (slip ? betterMoveText(*slip) : tr("The search has found no better move."));
    if (const std::optional<int> forced = forcedFrom(reviews_); forced && winner) {
        sentences
            << tr("From turn %L1 on, %2 could force a win.").arg(*forced + 1).arg(names()[*winner]);
    }
    return sentences.join(' ');
}

QString ReviewPage::turnText() const {
    const TurnReview* review = reviewAt(plot_->value());
    if (plot_->value() == match_.turns() && match_.result().isOver()) {
        return MatchWording::result(match_.result().outcome, names());
    }
    if (review == nullptr) {
        return {};
    }
    const Judgement& judgement = review->judgement;
    QString standing = tr("It looks about even.");
    if (const std::optional<Side> winner = judgement.forcedWinner) {
        standing = tr("%1 can force a win. That is proved.").arg(names()[*winner]);
    } else if (judgement.blueChance < evenFrom || judgement.blueChance > evenUntil) {
        standing = tr("%1 seems to be ahead.")
                       .arg(names()[judgement.blueChance > 0.5 ? Side::Blue : Side::Red]);
    }
    return (standing + '\n' + betterMoveText(plot_->value())).trimmed();
}

void ReviewPage::showTurn() {
    const bool isEnd = plot_->value() == match_.turns() && match_.result().isOver();
    summary_->setText(summary());
    turn_->setText(isEnd ? tr("The end") : tr("Before turn %L1").arg(plot_->value() + 1));
    detail_->setText(turnText());
    toTurningPoint_->setVisible(isAnalysed_ && turningPoint(reviews_));
    playOn_->setEnabled(!isEnd);
    board_->update();
}

void ReviewPage::paintBoard(QPainter& painter, const QRect& rect, const Theme& theme) {
    const int turns = plot_->value();
    const Game game = positionAfter(match_, turns);
    const QSize size = useDevicePixels(painter, rect.size());
    const GridLayout layout = GridLayout::fit(game.map().size, {{}, size}, 1, size.height());
    scene_.paint(painter, size, layout, game, {}, theme);
    if (turns == match_.turns()) {
        return;
    }
    layout.useCellUnits(painter);
    paintTailMarks(painter, game);
    for (const Side side : bothSides) {
        if (const auto* way = std::get_if<Direction>(
                &match_.history().at(static_cast<std::size_t>(turns))[side])) {
            paintMoveArrow(painter, game.snake(side).body.front(), *way,
                           QColor(sideColours[side]).lighter(125));
        }
    }
    if (const TurnReview* review = reviewAt(turns); review != nullptr && review->better) {
        paintAdvice(painter, game.snake(review->better->side).body.front(), review->better->move);
    }
}

/// The player keeps a seat of their own, or else takes the loser's. The expert stands in for a
/// rival who is not here.
void ReviewPage::playOn() {
    Setup wanted = setup_;
    wanted.layout = layoutOf(match_.map());
    wanted.participants = {setup_.participant(0), setup_.participant(1)};
    const auto person = std::ranges::find_if(wanted.participants, &Participant::isPerson);
    const Side own = person != wanted.participants.end()
                         ? static_cast<Side>(person - wanted.participants.begin())
                         : other(match_.winner().value_or(Side::Red));
    Participant& rival = wanted.participants.at(static_cast<std::size_t>(other(own)));
    if (!rival.isPerson()) {
        wanted.participants.at(static_cast<std::size_t>(own)) = services_.signedIn;
    }
    if (rival.kind == Participant::Kind::Remote) {
        rival = builtInEntrant(BotLevel::Expert).participant;
    }
    Setup setup = game_.setupFor(wanted, services_);
    // The moves so far fit only these, whoever has been seated.
    setup.layout = wanted.layout;
    setup.category.board = wanted.category.board;
    services_.launcher->playOn(game_, setup, helpedTracks(match_, plot_->value(), own));
}

} // namespace quartet::duel
