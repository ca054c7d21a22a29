#include "app/desktop/home/home_page.h"

#include "app/desktop/home/game_card.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int largestPicture = 80 * step;

} // namespace

HomePage::HomePage(const AppServices& services) {
    QLabel* heading = makeLabel(TextStyle::Title);
    heading->setIndent(step / 2);
    keepTranslated(this, [heading] { heading->setText(tr("What shall we play?")); });

    auto* row = new QHBoxLayout;
    row->setSpacing(2 * step);
    for (const auto& module : services.games) {
        const GameModule* game = module.get();
        auto* card = new GameCard(*game, services);
        connect(card, &GameCard::newGameRequested, this,
                [this, game] { emit newGameRequested(*game); });
        connect(card, &GameCard::continueRequested, this,
                [this, game] { emit continueRequested(*game); });
        row->addWidget(card, 1);
        cards_ << card;
    }
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins({});
    column->setSpacing(2 * step);
    column->addWidget(heading);
    column->addLayout(row, 1);
}

void HomePage::refresh(const GameModule& focused) {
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

/// Keeps the pictures about square and the cards in the middle, in a window of any shape.
void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const auto count = static_cast<int>(cards_.size());
    const int margin = width() < scaledByFont(120 * step) ? 2 * step : 4 * step;
    // Of all but the cards' pictures, half is lettering.
    const int textHeight = 14 * step + scaledByFont(17 * step);
    const int tallest = height() - 2 * margin - textHeight;
    const int cardWidth = std::min({(width() - 2 * margin) / count,
                                    std::max(tallest * 5 / 4, scaledByFont(30 * step)),
                                    scaledByFont(largestPicture)});
    const int across = (width() - count * cardWidth) / 2;
    const int down = std::max(margin, (height() - textHeight - cardWidth) / 2);
    setContentsMargins(across, down * 7 / 8, across, down * 9 / 8);
    // Or a page that is just being shown could be painted with the margins of its last size.
    layout()->activate();
}

} // namespace quartet
