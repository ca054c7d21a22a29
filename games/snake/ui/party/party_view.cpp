#include "games/snake/ui/party/party_view.h"

#include "games/snake/rules/rules.h"
#include "games/snake/ui/food_legend.h"

namespace quartet::snake {
namespace {

using Stage = PartyGame::Stage;

constexpr int stepsPerBeat = PartyGame::tuning.readySteps / 3;
/// The table waits so many steps, for the last crash to be seen.
constexpr int stepsBeforeTable = 5;
/// While only bots are left.
constexpr Duration hurriedStep = std::chrono::milliseconds(50);

} // namespace

PartyView::PartyView(const Session& session, const GameModule& module)
    : FieldView(session), module_(module), controls_(controlsOf(session.setup(), session.seats())) {
}

Pace PartyView::pace() const {
    return {Pace::Driver::Time,
            game().areOnlyBotsLeft() ? hurriedStep : stepLength(session().setup().category)};
}

QStringList PartyView::names() const {
    QStringList own;
    for (int seat = 0; seat < session().seats(); ++seat) {
        own << module_.nameOf(session().setup().participant(seat));
    }
    QStringList names = module_.terms().seatNames.first(own.size());
    for (int seat = 0; const QString& name : std::as_const(own)) {
        const Participant taker = session().setup().participant(seat);
        if (!taker.isPerson() && own.count(name) > 1) {
            names[seat] = tr("%1 bot").arg(names[seat]);
        } else if (taker.kind != Participant::Kind::Guest) {
            names[seat] = name;
        }
        ++seat;
    }
    return names;
}

void PartyView::stepped() {
    const int steps = game().stageSteps();
    if (game().stage() == Stage::Ready) {
        if (steps % stepsPerBeat == 1) {
            emit sounded({Sound::Count});
        }
        if (steps == 1) {
            say(tr("Round %1: %2").arg(game().round()).arg(arenaName(game().arena())));
        }
    } else if (game().stage() == Stage::Running && steps == 0) {
        emit sounded({Sound::Go});
    } else if (game().stage() == Stage::Running || steps == 0) {
        reportRound();
    } else if (steps == stepsBeforeTable) {
        emit sounded({Sound::Bank});
        QStringList lines{PartyBoards::roundText(game(), names())};
        for (const int seat : PartyBoards::ranking(game())) {
            lines << tr("%1: %L2").arg(names().at(seat)).arg(game().seat(seat).points);
        }
        say(lines.join('\n'));
    }
}

void PartyView::reportRound() {
    const Field& field = game().field();
    if (field.tideAt() == field.steps() + PartyGame::tuning.tideWarning) {
        emit sounded({Sound::Warning});
        say(tr("The tide is coming in"));
    }
    for (int seat = 0; seat < field.snakeCount(); ++seat) {
        const std::optional<FoodKind> meal = field.mealOf(seat);
        if (field.snake(seat).outAt == field.steps()) {
            emit sounded({Sound::Crash});
            say(tr("%1 is out").arg(names().at(seat)));
        } else if (meal && !game().areOnlyBotsLeft()) {
            emit sounded({meal == FoodKind::Apple ? Sound::Eat : Sound::Bonus, seat});
        }
    }
}

/// Pads are numbered anew each time that the program starts.
void PartyView::restored() {
    for (int seat = 0; const std::optional<InputDevice>& control : controls_) {
        if (control && control->isPad()) {
            vacantSeats_ << seat;
        }
        ++seat;
    }
}

void PartyView::padUnplugged(InputDevice pad) {
    const auto seat = std::ranges::find(controls_, pad) - controls_.begin();
    if (seat < std::ssize(controls_) && !vacantSeats_.contains(seat)) {
        vacantSeats_ << static_cast<int>(seat);
    }
    FieldView::padUnplugged(pad);
}

/// One person alone may steer with anything.
std::optional<int> PartyView::seatOf(std::optional<InputDevice> control) {
    const bool isAlone = session().people() == 1;
    for (int seat = 0; const std::optional<InputDevice>& own : controls_) {
        if (own && (isAlone || own == control)) {
            vacantSeats_.removeAll(seat);
            return seat;
        }
        ++seat;
    }
    if (!control || vacantSeats_.isEmpty()) {
        return std::nullopt;
    }
    controls_.at(static_cast<std::size_t>(vacantSeats_.first())) = control;
    return vacantSeats_.takeFirst();
}

void PartyView::turn(Direction direction, std::optional<InputDevice> control) {
    if (const std::optional<int> seat = seatOf(control)) {
        queueTurn(*seat, direction);
    }
}

QList<Figure> PartyView::figures() const {
    return {{tr("Round"), QLocale().toString(game().round())},
            {tr("Target"), QLocale().toString(game().target())}};
}

std::unique_ptr<QWidget> PartyView::makeFooter() {
    return FoodLegend::forParty();
}

Hint PartyView::hint() const {
    return {
        tr("Outlast the others, and eat. The first to %n point(s) wins.", nullptr, game().target()),
        {keyMap().hint(SteeringKey{}.id(), tr("or steer to start"))}};
}

QString PartyView::verdict() const {
    const int leader = PartyBoards::ranking(game()).first();
    return game().resultOf(leader).outcome == Outcome::Won ? tr("%1 wins!").arg(names().at(leader))
                                                           : tr("A draw");
}

FieldScene::View PartyView::sceneView() const {
    FieldScene::View view = viewOf(game().field(), game().arena().world, game().arena().id);
    view.sinceStep += game().stage() == Stage::Table ? game().stageSteps() : 0;
    return view;
}

void PartyView::paintBoards(QPainter& painter, const Theme& theme) {
    const QRect stage = rect().adjusted(0, stripRect().height(), 0, 0);
    boards_.paintStrip(painter, stripRect(), game(), names(), theme);
    if (game().stage() == Stage::Ready) {
        paintLineUp(painter, theme);
    } else if (game().stage() == Stage::Table && sceneView().sinceStep >= stepsBeforeTable - 1) {
        game().result().isOver() ? boards_.paintPodium(painter, stage, game(), names(), theme)
                                 : boards_.paintTable(painter, stage, game(), names(), theme);
    }
}

void PartyView::paintLineUp(QPainter& painter, const Theme& theme) {
    const QStringList labels = names();
    for (int seat = 0; const std::optional<InputDevice>& control : controls_) {
        const KeyHint label = control && !session().isWatching()
                                  ? hintFor(*control, keyMap(), labels.at(seat))
                                  : KeyHint{{}, labels.at(seat)};
        PartyBoards::paintTag(painter, rect(), rectOf(game().field().snake(seat).head()), seat,
                              label, theme);
        ++seat;
    }
    if (frame().phase == Phase::Playing || frame().phase == Phase::Replay) {
        const double beats = (game().stageSteps() + frame().fraction) / stepsPerBeat;
        const int passed = std::min(2, static_cast<int>(beats));
        // Without pieces to avoid, it would stand a quarter of the way down.
        const QRectF middle = QRectF(rect()).translated(0, height() / 4.0);
        overlays::paintCountdown(painter, 3 - passed, frame().reducedMotion ? 1 : beats - passed,
                                 middle, {}, theme);
    }
}

} // namespace quartet::snake
