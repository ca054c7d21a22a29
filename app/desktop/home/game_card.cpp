#include "app/desktop/home/game_card.h"

#include "common/storage/saves.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/play/preferences.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/elided_label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainterPath>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
/// Room around the card for its focus ring.
constexpr int halo = step / 2;
constexpr int mostSavesListed = 15;

} // namespace

GameCard::GameCard(const GameModule& game, const AppServices& services)
    : game_(game), services_(services), animation_(*this, services.clock),
      name_(makeLabel(TextStyle::Title)), pitch_(makeLabel(TextStyle::Body, Emphasis::Secondary)),
      progress_(new ElidedLabel(TextStyle::Strong)),
      savedMode_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)),
      savedScore_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)),
      otherSaves_(makeButton(Emphasis::Secondary)), savedNote_(makeSavedNote()),
      play_(makeButton(Emphasis::Primary)), newGame_(makeButton(Emphasis::Secondary)) {
    setObjectName(QString::fromStdString(game.rules().id));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    pitch_->setWordWrap(true);

    play_->setFocusPolicy(Qt::NoFocus); // The card itself takes the focus for it.

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(step / 2);
    buttons->addWidget(play_, 1);
    buttons->addWidget(newGame_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + halo + 2 * step);
    column->addStretch();
    column->addWidget(name_);
    column->addWidget(progress_);
    column->addWidget(pitch_);
    column->addWidget(savedNote_);
    column->addLayout(buttons);
    setAccent(this, game.accent()); // Shows parts, so they must have their parent by now.

    connect(this, &QAbstractButton::clicked, this,
            [this] { saved_ ? emit continueRequested(*saved_) : emit newGameRequested(); });
    connect(play_, &QPushButton::clicked, this, [this] {
        setFocus();
        click();
    });
    connect(newGame_, &QPushButton::clicked, this, &GameCard::newGameRequested);
    // The game words its progress from the store, which is left alone until Home first asks.
    keepTranslated(this, [this] { progress_->text().isEmpty() ? setTexts() : refresh(); });
}

QWidget* GameCard::makeSavedNote() {
    attachMenu(otherSaves_, [this](QMenu& menu) { listSaves(menu); });
    auto* note = new QWidget;
    auto* grid = new QGridLayout(note);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(savedMode_, 0, 0, Qt::AlignBottom);
    grid->addWidget(savedScore_, 1, 0, Qt::AlignTop);
    grid->addWidget(otherSaves_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    return note;
}

QList<Replay> GameCard::recentSaves(int most) const {
    QList<Replay> saves = Saves(services_.store, game_.rules()).recent(most);
    saves.removeIf([this](const Replay& saved) {
        return game_.rules().findMode(saved.setup.category.mode) == nullptr;
    });
    return saves;
}

void GameCard::listSaves(QMenu& menu) {
    for (const Replay& saved : recentSaves(mostSavesListed)) {
        const Category& category = saved.setup.category;
        const QString name = fontMetrics().elidedText(game_.categoryName(category), Qt::ElideRight,
                                                      scaledByFont(50 * step));
        menu.addAction(withoutMnemonics(name + '\t' + game_.scoreText(category, saved.result())),
                       this, [this, category] { emit continueRequested(category); });
    }
    menu.setActiveAction(menu.actions().value(0));
}

void GameCard::refresh() {
    progress_->setText(game_.progress(services_));
    const QList<Replay> saves = recentSaves(2);
    if (saves.isEmpty()) {
        saved_.reset();
    } else {
        saved_.emplace(saves.first().setup.category);
        savedMode_->setText(game_.categoryName(*saved_));
        savedScore_->setText(game_.scoreText(*saved_, saves.first().result()));
    }
    otherSaves_->setVisible(saves.size() > 1);
    setTexts();
}

void GameCard::setTexts() {
    setAccessibleName(game_.name());
    setAccessibleDescription(
        saved_ ? tr("Continue: %1, %2").arg(savedMode_->text(), savedScore_->text())
               : game_.terms().pitch);
    name_->setText(game_.name());
    pitch_->setText(game_.terms().pitch);

    pitch_->setHidden(saved_.has_value());
    savedNote_->setVisible(saved_.has_value());
    otherSaves_->setIcon(glyphIcon(Glyph::Down, Theme::of(palette()).text));
    otherSaves_->setToolTip(tr("All saved games"));
    otherSaves_->setAccessibleName(otherSaves_->toolTip());

    play_->setText(saved_ ? tr("Continue") : tr("Play"));
    // A narrow card has no room for two worded buttons.
    const Mode* mode = saved_ ? game_.rules().findMode(saved_->mode) : nullptr;
    const bool hasLevels = mode != nullptr && mode->isOffered && mode->hasLevels();
    const QString other = hasLevels ? tr("Levels") : tr("New");
    newGame_->setText(isNarrow() ? QString() : other);
    newGame_->setToolTip(isNarrow() ? other : QString());
    newGame_->setAccessibleName(other);
    newGame_->setIcon(isNarrow() ? glyphIcon(Glyph::Grid, Theme::of(palette()).text) : QIcon());
    newGame_->setMaximumWidth(isNarrow() ? scaledByFont(5 * step) : QWIDGETSIZE_MAX);
    newGame_->setVisible(saved_.has_value());
}

void GameCard::fitToSize() {
    const int unit = scaledByFont(step);
    for (QWidget* note : QWidgetList{pitch_, savedNote_}) {
        note->setFixedHeight((isNarrow() ? 3 : 2) * pitch_->fontMetrics().lineSpacing() +
                             3 * unit / 2);
    }
    otherSaves_->setFixedSize(4 * unit, 4 * unit);
    layout()->setSpacing(unit / 2);
    layout()->setContentsMargins(QMargins() + halo + (isNarrow() ? 3 * unit / 2 : 2 * unit));
    setTexts();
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
        fitToSize();
        break;
    case QEvent::Hide:
        animation_.stop();
        preview_.reset(); // Its pictures would take a megabyte from every game.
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

/// Its first click has been on whatever led here.
void GameCard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

bool GameCard::isNarrow() const {
    return width() < scaledByFont(29 * step);
}

QRect GameCard::artRect() const {
    return {halo, halo, width() - 2 * halo, name_->y() - scaledByFont(3 * step / 2) - halo};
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
        if (!preview_) {
            preview_ = game_.makePreview();
        }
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
