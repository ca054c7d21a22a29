#include "games/duel/cli/network_series.h"

#include "common/cli/interruption.h"
#include "common/core/random.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/recording_bot.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

using namespace std::chrono_literals;

/// How long a host waits after its last game, to hear that the guest has seen the same ending.
constexpr auto lastWords = 2s;

} // namespace

NetworkSeries::NetworkSeries(net::Link& link, Entrant bot, std::optional<int> games,
                             const cli::Invocation& call, Store& store)
    : link_(link), bot_(std::move(bot)), games_(games), call_(call), store_(store) {
    connect(&link, &net::Link::started, this, &NetworkSeries::start, Qt::QueuedConnection);
    for (const auto signal : {&net::Link::stepReady, &net::Link::changed, &net::Link::ended}) {
        connect(&link, signal, this, &NetworkSeries::advance, Qt::QueuedConnection);
    }
}

NetworkSeries::~NetworkSeries() {
    leave();
}

/// A game that is still under way is stored as unfinished.
void NetworkSeries::leave() {
    if (session_) {
        storeMatch(store_, {session_->game<Game>(), session_->replay(), player_->transcript()});
        link_.detach(*session_);
        session_.reset();
        player_.reset();
    }
}

void NetworkSeries::start() {
    const net::Start& game = link_.game();
    if (const auto reason = shapeRefusal(bot_, newGame(game.setup).map().size)) {
        failure_ = std::make_exception_ptr(InvalidData(reason->toStdString()));
        loop_.quit();
        return;
    }
    Entrant entrant = bot_;
    if (game.moveMs > 0 && !call_.flags.isSet("move-ms")) {
        entrant.program.moveLimit = std::chrono::milliseconds(game.moveMs);
    }
    // The same luck as in `duel match`.
    Random seeds(game.setup.seed);
    const BySide<std::uint64_t> luck{seeds.next(), seeds.next()};
    const auto side = static_cast<Side>(game.seat);
    const auto player = std::make_shared<RecordingBot>(
        std::make_shared<BackgroundBot>(entrant, side, luck[side]), side, game.setup.seed);
    player->setListener(
        [this] { QMetaObject::invokeMethod(this, &NetworkSeries::advance, Qt::QueuedConnection); });
    leave();
    player_ = player;
    link_.attach(session_.emplace(rules(), game.setup), player);
    link_.setAway(false);
    advance();
}

void NetworkSeries::advance() {
    link_.poll(true);
    if (link_.step()) {
        link_.poll(true);
    }
    try {
        conclude();
    } catch (const std::exception&) {
        failure_ = std::current_exception();
    }
    if (failure_ || link_.end() || (played_ == games_ && link_.others().wantsRematch)) {
        loop_.quit();
    }
}

void NetworkSeries::conclude() {
    if (!session_ || !session_->isOver() || link_.end() == net::Link::End::Diverged) {
        return;
    }
    forfeits_.explain(call_.flags, bot_.name(), session_->game<Game>(), player_->transcript(),
                      static_cast<Side>(link_.game().seat));
    rows_ << matchRow(session_->setup().seed, static_cast<Side>(link_.game().hostSeat),
                      session_->game<Game>());
    leave();
    if (++played_ == games_) {
        QTimer::singleShot(lastWords, &loop_, &QEventLoop::quit);
    } else {
        link_.askForRematch();
    }
    if (call_.format == cli::OutputFormat::JsonLines) {
        cli::printRows(matchFields(), std::exchange(rows_, {}), call_.format);
    }
}

ExitStatus NetworkSeries::run() {
    const cli::Interruption interruption;
    const std::stop_callback stop(interruption.token(), [this] {
        QMetaObject::invokeMethod(&loop_, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop_.exec();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (!rows_.isEmpty()) {
        cli::printRows(matchFields(), rows_, call_.format);
    }
    const int wanted = games_.value_or(std::max(1, link_.game().number));
    if (link_.end() && (played_ < wanted || link_.end() == net::Link::End::Diverged)) {
        call_.flags.complain(link_.endText());
        return ExitStatus::AnswerIsNo;
    }
    return interruption.conclude(call_.flags, played_, wanted, "games");
}

} // namespace quartet::duel
