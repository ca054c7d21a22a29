#include "app/desktop/home/home_page.h"

#include "app/desktop/home/game_card.h"
#include "app/desktop/profiles/profile_strip.h"
#include "common/ui/widgets/elided_label.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int largestPicture = 80 * step;

} // namespace

HomePage::HomePage(const AppServices& services, ProfileActions& profiles)
    : services_(services), heading_(new ElidedLabel(TextStyle::Title)),
      players_(new ProfileStrip(services, profiles)) {
    keepTranslated(this, [this] { greet(); });
    auto* top = new QHBoxLayout;
    top->addSpacing(step / 2);
    top->addWidget(heading_, 1);
    top->addWidget(players_);

    auto* row = new QHBoxLayout;
    for (const auto& module : services.games) {
        const GameModule* game = module.get();
        auto* card = new GameCard(*game, services);
        connect(card, &GameCard::newGameRequested, this,
                [this, game] { emit newGameRequested(*game); });
        connect(card, &GameCard::continueRequested, this,
                [this, game](const Category& saved) { emit continueRequested(*game, saved); });
        row->addWidget(card, 1);
        cards_ << card;
    }
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addLayout(row, 1);
}

void HomePage::greet() {
    const Participant& player = services_.signedIn;
    heading_->setText(player.id == 0
                          ? tr("What shall we play?")
                          : tr("What shall we play, %1?").arg(GameModule::personName(player)));
}

void HomePage::refresh(const GameModule& focused) {
    greet();
    players_->refresh();
    for (GameCard* card : std::as_const(cards_)) {
        card->refresh();
        if (&card->game() == &focused) {
            card->setFocus();
        }
    }
}

qsizetype HomePage::currentIndex() const {
    const auto holdsFocus = [this](const GameCard* card) {
        return card == focusWidget() || card->isAncestorOf(focusWidget());
    };
    return (std::ranges::find_if(cards_, holdsFocus) - cards_.begin()) % cards_.size();
}

const GameModule& HomePage::currentGame() const {
    return cards_[currentIndex()]->game();
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    const auto moveBy = [this](qsizetype cards) {
        cards_[(currentIndex() + cards + cards_.size()) % cards_.size()]->setFocus();
    };
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up:
        moveBy(-1);
        break;
    case Qt::Key_Right:
    case Qt::Key_Down:
        moveBy(1);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

/// Keeps the pictures nearly square and the cards in the middle, in a window of any shape.
void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const auto count = static_cast<int>(cards_.size());
    const bool isTight = width() < scaledByFont(120 * step) || height() < scaledByFont(70 * step);
    const int margin = scaledByFont(isTight ? 3 * step / 2 : 4 * step);
    // All but the cards' pictures.
    const int textHeight = scaledByFont(32 * step);
    const int tallest = height() - 2 * margin - textHeight;
    const int cardWidth = std::min({(width() - 2 * margin) / count,
                                    std::max(tallest * 5 / 4, scaledByFont(31 * step)),
                                    scaledByFont(largestPicture)});
    const int across = (width() - count * cardWidth) / 2;
    const int down = std::max(margin, (height() - textHeight - cardWidth) / 2);
    setContentsMargins(across, down * 7 / 8, across, down * 9 / 8);
    // Or a page that is just being shown could be painted with the margins of its last size.
    layout()->activate();
}

} // namespace quartet
