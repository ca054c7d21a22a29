#include "games/fish/ui/view.h"

#include "common/ui/input/key_map.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/retry.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/commentary.h"
#include "games/fish/ui/names.h"

#include <QLocale>

namespace quartet::fish {

View::View(const Session& session) : GameView(session), scene_(sea().reef(), sea().sight()) {
    for (std::size_t seat = 0; seat < sight().parents.size(); ++seat) {
        players_.push_back(std::make_shared<KeyboardPlayer>([this, seat] { return heldWay(seat); },
                                                            !sight().stage));
        if (isTogether()) {
            cards_.push_back(new ParentCard(seat, this));
        }
    }
    setMouseTracking(true);
    if (isEndless()) {
        offer(finish_, finishAction);
    }
    connect(&finish_, &QAction::triggered, this, [this] {
        players_.front()->finish();
        emit playRequested();
    });
    keepTranslated(this, [this] {
        finish_.setText(tr("Finish"));
        finish_.setToolTip(tr("End the game as a winner, once the baby is grown up"));
    });
}

Pace View::pace() const {
    return {Pace::Driver::Time, std::chrono::milliseconds(stepMilliseconds), isTogether()};
}

void View::rewound() {
    scene_.rewind(sea().sight());
    tutorial_ = {};
    lastHarm_.reset();
}

void View::followGhost(const Session& ghost) {
    scene_.followGhost(ghost.game<Sea>().sight());
}

Point View::heldWay(std::size_t seat) const {
    Point way;
    for (const Direction direction : allDirections) {
        if (isTogether() ? keys().isHeld({keySetOf(seat), direction}) : keys().isHeld(direction)) {
            const QPointF along = toPoint(offset(direction));
            way = way + Point{along.x(), along.y()};
        }
    }
    return way;
}

std::shared_ptr<Player> View::keyboardPlayer(int seat) {
    return players_.at(static_cast<std::size_t>(seat));
}

void View::releaseControls() {
    std::ranges::for_each(players_, &KeyboardPlayer::release);
}

void View::stepped() {
    const double hungerBefore = sight().baby.hunger;
    scene_.follow(sea().sight());
    tutorial_.follow(sight());
    for (const Event& event : sight().events) {
        if (event.kind == Event::Kind::Hurt) {
            lastHarm_ = event.hazard;
        }
        emit sounded(Commentary::cueFor(event, sight().hearts == 0));
        if (const QString words = Commentary::wordsFor(event, sight()); !words.isEmpty()) {
            emit described(words);
        }
    }
    for (const double alarm : {alarmingHunger, (1 + alarmingHunger) / 2}) {
        if (hungerBefore < alarm && sight().baby.hunger >= alarm) {
            emit sounded({Sound::Warning, 2});
        }
    }
}

void View::presented() {
    const bool isRaised = sight().stage.value_or(Stage{}).isRaised();
    finish_.setEnabled(isRaised && frame().phase != Phase::Over && frame().phase != Phase::Replay);
    showCards();
    speakCaption();
}

void View::speakCaption() {
    const Caption shown = caption().value_or(Caption{});
    if (std::exchange(spoken_, shown.title) != shown.title && !shown.title.isEmpty()) {
        const std::optional<Offer>& gifts = sight().offer;
        emit described(shown.title + '\n' + shown.text +
                       (gifts ? '\n' + Commentary::wordsFor(*gifts) : QString()));
    }
}

/// Each stands in the corner on its player's side.
void View::showCards() {
    const int margin = scaledByFont(Theme::spacing);
    for (std::size_t seat = 0; ParentCard* card : cards_) {
        const KeySet set = keySetOf(seat);
        QList<KeyHint> keys;
        if (!session().isWatching()) {
            keys = {keyMap().steeringHint(set, {}), keyMap().actionHint(set, {})};
        }
        card->setContent(sight().parents.at(seat++), keys);
        card->move(set == KeySet::First ? margin : width() - card->width() - margin,
                   height() - card->height() - margin);
        card->setVisible(frame().phase != Phase::Over);
    }
}

QList<Figure> View::figures() const {
    QList<Figure> shown{{tr("Score"), QLocale().toString(sea().result().score)}};
    if (!isTogether()) {
        shown.append({tr("Carrying"), ParentCard::loadText(sight().parents.front())});
    }
    const int tides = sight().lastTide - sight().firstTide + 1;
    if (const std::optional<Stage>& stage = sight().stage; stage && tides > 1) {
        const int tide = stage->isEnding ? tides : stage->tide - sight().firstTide + 1;
        shown.append({tr("Tide"), tide > tides ? QLocale().toString(tide)
                                               : QString("%L1/%L2").arg(tide).arg(tides)});
    }
    return shown;
}

QList<BarAction> View::barActions() {
    return isEndless() ? QList<BarAction>{{&finish_, Glyph::Trophy}} : QList<BarAction>{};
}

QString View::goal() const {
    if (!sight().stage) {
        return tr("Catch fruit, and bring it to your baby.");
    }
    if (const std::optional<TideStars>& stars = sight().stars;
        stars && sight().firstTide == sight().lastTide) {
        return tr("For three stars, lose no heart and score %L1.").arg(stars->goal);
    }
    if (!isWholeJourney(sight())) {
        return tr("Keep your baby fed for %n tide(s).", nullptr,
                  sight().lastTide - sight().firstTide + 1);
    }
    return isTogether() ? tr("Feed your baby together until it is grown up.")
                        : tr("Feed your baby until it is grown up.");
}

Hint View::hint() const {
    if (isTogether()) {
        return {goal(),
                {keyMap().steeringHint(KeySet::First, ParentCard::nameOf(1)),
                 keyMap().steeringHint(KeySet::Second, ParentCard::nameOf(0))}};
    }
    return {goal(), steeringHint(tr("or click, and lead with the mouse"))};
}

QString View::verdict() const {
    if (sight().outcome == Outcome::Won) {
        return isWholeJourney(sight()) ? tr("Your baby is all grown up") : tr("Safely through");
    }
    if (lastHarm_ == HazardKind::Moray) {
        return tr("Bitten by the moray");
    }
    if (lastHarm_ == HazardKind::Hunter) {
        return tr("The shark was too quick");
    }
    if (lastHarm_) {
        return lastHarm_ == HazardKind::Puffer ? tr("Pricked by a pufferfish")
                                               : tr("Bitten by an anglerfish");
    }
    return tr("The baby got too hungry");
}

QString View::explanation() const {
    const std::optional<Stage>& stage = sight().stage;
    if (!stage || stage->isEnding) {
        return {};
    }
    if (stage->isRaised()) {
        return tr("You swam on to tide %L1").arg(stage->tide + 1);
    }
    if (sight().outcome == Outcome::Won) {
        return missedStars();
    }
    QStringList lines;
    if (isWholeJourney(sight())) {
        lines << tr("You reached tide %L1 of %L2").arg(stage->tide + 1).arg(tidesToRaise);
    }
    if (sight().outcome == Outcome::Lost) {
        const QString onHunger = sight().reef == ReefKind::Kelp
                                     ? tr("When nothing is ripe, dash at the buds to open them.")
                                     : tr("Bring it fruit before its ring runs out.");
        lines << (lastHarm_ ? Names::adviceOn(*lastHarm_) : onHunger);
    }
    return lines.join('\n');
}

QString View::missedStars() const {
    QStringList missed;
    const std::vector<TideStars>& tides = session().game<Journey>().logbook().finished();
    if (!std::ranges::all_of(tides, &TideStars::lostNoHeart)) {
        missed << tr("Lose no heart for another star.");
    }
    if (const auto weak = std::ranges::find(tides, false, &TideStars::meetsGoal);
        weak != tides.end()) {
        missed << tr("Score %L1 in “%2” for another star.")
                      .arg(weak->goal)
                      .arg(Names::ofTide(sight().reef, weak->tide));
    }
    return missed.join('\n');
}

/// Of several tides, the stars that every one of them has earned.
std::optional<int> View::stars() const {
    if (isWholeJourney(sight()) || sight().outcome != Outcome::Won) {
        return std::nullopt;
    }
    const std::vector<TideStars>& tides = session().game<Journey>().logbook().finished();
    return 1 + (std::ranges::all_of(tides, &TideStars::lostNoHeart) ? 1 : 0) +
           (std::ranges::all_of(tides, &TideStars::meetsGoal) ? 1 : 0);
}

QString View::retryLabel() const {
    return canRetry(session().replay()) ? tr("Retry this tide") : QString();
}

std::vector<Track> View::retryTracks() const {
    return retried(session().replay()).tracks;
}

QRectF View::around(Point centre, double radius) const {
    return {mapFromWorld(centre - Point{radius, radius}),
            mapFromWorld(centre + Point{radius, radius})};
}

QList<QRectF> View::family() const {
    QList<QRectF> rects{around(sight().baby.position, 40)};
    for (const Parent& parent : sight().parents) {
        rects << around(parent.position, 50);
    }
    return rects;
}

QList<QRectF> View::pieces() const {
    QList<QRectF> rects = family();
    for (const ParentCard* card : cards_) {
        rects << card->geometry();
    }
    for (const Offer gifts = sight().offer.value_or(Offer{});
         const Bubble& bubble : gifts.bubbles) {
        rects << around(bubble.position, Bubble::radius);
    }
    for (const Hazard& hazard : sight().hazards) {
        rects << around(hazard.position, 50);
    }
    for (const Fruit& fruit : sight().fruits) {
        rects << around(fruit.position, fruit.diameter / 2);
    }
    return rects;
}

std::optional<Caption> View::caption() const {
    if (frame().phase != Phase::Playing) {
        return std::nullopt;
    }
    const auto keyOf = [this](KeySet set) { return keyMap().label(SteeringKey{set}.id()); };
    const QString dash =
        isTogether() ? keyOf(KeySet::First) + " / " + keyOf(KeySet::Second) : keyOf(KeySet::First);
    return tutorial_.caption(sight(), {dash, keyMap().label(finishAction)});
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, frame(), caption().value_or(Caption{}).focus);
}

void View::paintLabels(QPainter& painter) {
    if (const std::optional<Offer>& gifts = sight().offer) {
        giftLabels_.paint(painter, *gifts, camera());
    }
    if (sea().result().assisted) {
        // Under the gauges on the right.
        const QSize mark =
            retriedMark_.prepare(painter, {{}, tr("Retried: sets no record")}, width());
        const QPoint inset = (QPointF(14, 54) * camera().scale()).toPoint();
        retriedMark_.paint(painter, {width() - inset.x() - mark.width(), inset.y()}, 0.85,
                           family());
    }
}

void View::paintCaptions(QPainter& painter) {
    if (const std::optional<Caption> shown = caption()) {
        const int taken = cards_.empty() ? 0 : std::max(cards_[0]->width(), cards_[1]->width());
        captionCard_.paint(painter, *shown, rect().adjusted(taken, 0, -taken, 0), family());
    }
}

void View::steer(SteeringKeys::Key /*key*/, bool /*isRepeat*/) {
    emit playRequested();
}

void View::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        players_.front()->pointAt(camera().toWorld(event->position()));
        if (frame().phase == Phase::Playing) {
            players_.front()->dash();
        }
        emit playRequested();
    }
}

void View::mouseMoveEvent(QMouseEvent* event) {
    // Before the start the pointer is only passing by.
    if (acceptsInput() && frame().phase != Phase::Ready) {
        players_.front()->pointAt(camera().toWorld(event->position()));
    }
}

} // namespace quartet::fish
