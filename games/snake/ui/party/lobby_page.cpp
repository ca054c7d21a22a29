#include "games/snake/ui/party/lobby_page.h"

#include "common/storage/profiles.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/party/seat_card.h"

namespace quartet::snake {
namespace {

constexpr int fewestSeats = 2;

class Stage : public CentredPage {
public:
    using CentredPage::column;
};

} // namespace

LobbyPage::LobbyPage(const GameModule& game, Setup setup, AppServices services)
    : game_(game), setup_(std::move(setup)), services_(std::move(services)),
      people_(Profiles(services_.store).all() << Participant()),
      start_(makeButton(Emphasis::Primary)) {
    setAccent(this, game.accent());
    services_.preferences.keys().readLayout();
    for (const Participant& last : setup_.participants) {
        seats_.append(last.isPerson() ? Seat{botOf(setup_.category.difficulty), {}, last}
                                      : Seat{last});
    }
    SeatCard::Choices choices(people_.begin(), people_.end());
    std::ranges::transform(allDifficulties, std::back_inserter(choices), botOf);
    auto* row = new QHBoxLayout;
    for (int index = 0; index < Layout::mostSnakes; ++index) {
        auto* card =
            new SeatCard(game, index, choices + SeatCard::Choices(index < fewestSeats ? 0 : 1));
        connect(card, &SeatCard::chosen, this,
                [this, index](const std::optional<Participant>& taker) { choose(index, taker); });
        row->addWidget(card, 1);
        cards_ << card;
    }
    QLabel* heading = makeCentredLabel(TextStyle::Title, Emphasis::Primary);
    auto* stage = new Stage;
    stage->column().addWidget(heading);
    stage->column().addWidget(makeKeyGuide());
    stage->column().addLayout(row, 1);
    stage->column().addWidget(start_, 0, Qt::AlignHCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeBackBar(services_.preferences.keys(), [this] {
        return Titles(game_.name(), game_.categoryName(setup_.category));
    }));
    column->addWidget(stage, 1);

    start_->setMinimumWidth(scaledByFont(28 * Theme::spacing));
    for (QWidget* control : findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->window() == this) {
            control->installEventFilter(this);
        }
    }
    setFocusProxy(start_);
    connect(start_, &QPushButton::clicked, this, &LobbyPage::start);
    keepTranslated(this, [this, heading] {
        heading->setText(tr("To join, press one of your keys or a gamepad’s button"));
        start_->setAccessibleDescription(heading->text());
        showSeats();
    });
}

/// The sets of keys that are still free.
QWidget* LobbyPage::makeKeyGuide() {
    auto* guide = new PaintedWidget([this](QPainter& painter, const QRect& rect,
                                           const Theme& theme) {
        QList<KeyHint> hints;
        // As they lie on a keyboard.
        for (const KeySet set : {KeySet::First, KeySet::Fourth, KeySet::Third, KeySet::Second}) {
            if (!has(InputDevice::keys(set))) {
                hints << hintFor(InputDevice::keys(set), services_.preferences.keys(), " ");
            }
        }
        hints << hintFor(InputDevice::pad(0), services_.preferences.keys(), {});
        const QSizeF spare = rect.size() - overlays::keysSize(hints);
        overlays::paintKeys(painter, hints, QPointF(spare.width(), spare.height()) / 2, theme);
    });
    guide->setMinimumHeight(scaledByFont(5 * Theme::spacing));
    return guide;
}

/// A key that has joined goes back to working the page. So do Space and Enter, once anybody has.
bool LobbyPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = static_cast<QKeyEvent&>(*event);
    const auto key = services_.preferences.keys().steeringKeyOf(press, Layout::mostSnakes);
    if (!key || press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    const bool joins = key->direction || (!hasPeople() && watched == start_);
    // Nor may the player's further presses carry the focus away from Start.
    return press.isAutoRepeat() || (joins && join(InputDevice::keys(key->set))) ||
           (key->direction && watched == start_);
}

bool LobbyPage::hasPeople() const {
    return std::ranges::any_of(seats_, &Seat::hasPerson);
}

bool LobbyPage::has(InputDevice control) const {
    return std::ranges::count(seats_, control, &Seat::control) > 0;
}

/// Whoever is signed in comes first, then who sat there last time, and then guests.
Participant LobbyPage::newcomerFor(const Seat& seat) const {
    for (const Participant& likely : {services_.signedIn, seat.regular}) {
        const auto known = std::ranges::find_if(
            people_, [&](const Participant& person) { return person.isSameAs(likely); });
        if (known != people_.end() && std::ranges::count(seats_, *known, &Seat::taker) == 0) {
            return *known;
        }
    }
    return {};
}

bool LobbyPage::join(InputDevice control) {
    qsizetype index = std::ranges::find_if_not(seats_, &Seat::hasPerson) - seats_.begin();
    if (has(control) || index == Layout::mostSnakes) {
        return false;
    }
    if (index == seats_.size()) {
        seats_.append({botOf(setup_.category.difficulty)});
    }
    seats_[index].taker = newcomerFor(seats_[index]);
    seats_[index].control = control;
    showSeats();
    sound(*this, {Sound::Bonus, static_cast<int>(index)});
    tellScreenReader(
        start_, tr("%1 joins as %2")
                    .arg(game_.nameOf(seats_[index].taker), game_.terms().seatNames.at(index)));
    return true;
}

void LobbyPage::leave(InputDevice control) {
    if (const auto seat = std::ranges::find(seats_, control, &Seat::control);
        seat != seats_.end()) {
        choose(seat - seats_.begin(), botOf(setup_.category.difficulty));
    }
}

/// The seats stay together, so an empty one is always at the end.
void LobbyPage::choose(qsizetype index, const std::optional<Participant>& taker) {
    if (!taker) {
        seats_.remove(std::min(index, seats_.size()), index < seats_.size() ? 1 : 0);
        showSeats();
        return;
    }
    Seat& seat = index < seats_.size() ? seats_[index] : seats_.emplace_back();
    for (Seat& other : seats_) {
        if (taker->kind == Participant::Kind::Profile && other.taker == *taker) {
            other.taker = {};
        }
    }
    seat.taker = *taker;
    if (!taker->isPerson()) {
        seat.control.reset();
    } else if (!seat.control) {
        const auto isFree = [this](KeySet set) { return !has(InputDevice::keys(set)); };
        seat.control = InputDevice::keys(*std::ranges::find_if(allKeySets, isFree));
    }
    showSeats();
}

void LobbyPage::showSeats() {
    for (qsizetype index = 0; SeatCard* card : std::as_const(cards_)) {
        const Seat seat = seats_.value(index);
        KeyHint hint{{}, tr("Free to join")};
        if (const std::optional<InputDevice> control = seat.control) {
            hint =
                hintFor(*control, services_.preferences.keys(),
                        control->isPad() ? tr("Gamepad %1").arg(control->number + 1) : QString());
        }
        card->showSeat(index++ < seats_.size() ? std::optional(seat.taker) : std::nullopt, hint);
    }
    start_->setText(hasPeople() ? tr("Start") : tr("Watch the bots"));
    update();
}

void LobbyPage::start() {
    Controls controls;
    setup_.participants.clear();
    for (const Seat& seat : std::as_const(seats_)) {
        setup_.participants.push_back(seat.taker);
        controls.push_back(seat.control);
    }
    setup_.category.options[controlsOption] = toText(controls);
    services_.launcher->play(game_, setup_);
}

} // namespace quartet::snake
