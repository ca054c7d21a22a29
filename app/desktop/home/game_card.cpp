#include "app/desktop/home/game_card.h"

#include "common/storage/saves.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/play/preferences.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainterPath>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
/// Room around the card for its focus ring.
constexpr int halo = step / 2;

} // namespace

GameCard::GameCard(const GameModule& game, const AppServices& services)
    : game_(game), services_(services), preview_(game.makePreview()),
      animation_(*this, services.clock), name_(makeLabel(TextStyle::Title)),
      pitch_(makeLabel(TextStyle::Body, Emphasis::Secondary)),
      progress_(makeLabel(TextStyle::Strong)), play_(makeButton(Emphasis::Primary)),
      newGame_(makeButton(Emphasis::Secondary)) {
    setObjectName(QString::fromStdString(game.rules().id));
    setAccent(this, game.accent());
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    pitch_->setWordWrap(true);
    pitch_->setAlignment(Qt::AlignTop);

    play_->setFocusPolicy(Qt::NoFocus); // The card itself takes the focus for it.

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(step / 2);
    buttons->addWidget(play_, 1);
    buttons->addWidget(newGame_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + halo + 2 * step);
    column->addStretch();
    column->addWidget(name_);
    column->addWidget(pitch_);
    column->addWidget(progress_);
    column->addSpacing(step);
    column->addLayout(buttons);

    connect(this, &QAbstractButton::clicked, this,
            [this] { hasSavedGame_ ? emit continueRequested() : emit newGameRequested(); });
    connect(play_, &QPushButton::clicked, this, [this] {
        setFocus();
        click();
    });
    connect(newGame_, &QPushButton::clicked, this, &GameCard::newGameRequested);
    // The game words its progress from the store, which is left alone until Home first asks.
    keepTranslated(this, [this] { progress_->text().isEmpty() ? setTexts() : refresh(); });
}

void GameCard::refresh() {
    progress_->setText(game_.progress(services_));
    hasSavedGame_ = Saves(services_.store, game_.rules()).latest().has_value();
    setTexts();
}

void GameCard::setTexts() {
    setAccessibleName(game_.name());
    setAccessibleDescription(game_.terms().pitch);
    name_->setText(game_.name());
    pitch_->setText(game_.terms().pitch);

    play_->setText(hasSavedGame_ ? tr("Continue") : tr("Play"));
    // A narrow card has no room for two worded buttons.
    const QString other = game_.part<LevelProvider>() != nullptr ? tr("Levels") : tr("New");
    newGame_->setText(isNarrow() ? QString() : other);
    newGame_->setToolTip(isNarrow() ? other : QString());
    newGame_->setAccessibleName(other);
    newGame_->setIcon(isNarrow() ? glyphIcon(Glyph::Grid, Theme::of(palette()).text) : QIcon());
    newGame_->setMaximumWidth(isNarrow() ? scaledByFont(5 * step) : QWIDGETSIZE_MAX);
    newGame_->setVisible(hasSavedGame_);
}

bool GameCard::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Enter:
    case QEvent::FocusIn:
        if (!services_.preferences.reducesMotion()) {
            animation_.run(animationLength);
        }
        break;
    case QEvent::PaletteChange:
        setTexts();
        break;
    case QEvent::Resize:
        pitch_->setFixedHeight((isNarrow() ? 3 : 2) * pitch_->fontMetrics().lineSpacing() +
                               step / 2);
        layout()->setContentsMargins(QMargins() + halo + (isNarrow() ? 3 * step / 2 : 2 * step));
        setTexts();
        break;
    case QEvent::Hide:
        animation_.stop();
        break;
    default:
        break;
    }
    return QAbstractButton::event(event);
}

void GameCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        event->ignore(); // Enter and the arrows are the page's business.
    }
}

bool GameCard::isNarrow() const {
    return width() < scaledByFont(30 * step);
}

QRect GameCard::artRect() const {
    return {halo, halo, width() - 2 * halo, name_->y() - 2 * step - halo};
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QRectF card = rect().adjusted(halo, halo, -halo, -halo);
    QPainter painter(this);
    painter.fillRect(card, theme.card);
    {
        const PainterScope scope(painter);
        painter.setClipRect(artRect());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(artRect().topLeft());
        const QSize size = useDevicePixels(painter, artRect().size());
        preview_->paint(painter, size, animation_.seconds(), theme);
    }
    // Painting over the corners rounds them smoothly, which a clip path would not.
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(card, Theme::radius, Theme::radius);
    painter.fillPath(corners, theme.window);
    strokeRounded(painter, card, Theme::radius,
                  QPen(underMouse() ? game_.accent() : theme.line, 1));
    if (hasFocus()) {
        strokeRounded(painter, rect(), Theme::radius + halo, QPen(theme.text, Theme::focusWidth));
    }
}

} // namespace quartet
