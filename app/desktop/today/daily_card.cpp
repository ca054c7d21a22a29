#include "app/desktop/today/daily_card.h"

#include "app/desktop/today/sharing.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/painted_widget.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

/// A symbol, a text and any stars, in the top left corner of `area`.
void paintBadge(QPainter& painter, const QRect& area, Glyph glyph, const QString& text,
                std::optional<int> stars, const Theme& theme) {
    painter.setFont(fontFor(TextStyle::Strong));
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const int gap = line / 3;
    const int starsWidth = stars ? 3 * line + gap : 0;
    const QString shown =
        metrics.elidedText(text, Qt::ElideRight, area.width() - line - 6 * gap - starsWidth);
    QRect part(area.topLeft() + QPoint(2 * gap, gap + gap / 2), QSize(line, line));
    const QRect words(part.right() + gap, part.top(), metrics.horizontalAdvance(shown) + 1, line);
    fillRounded(painter, (part | words) + QMargins(gap, gap / 2, gap + starsWidth, gap / 2),
                Theme::controlRadius, withAlpha(theme.card, 0.94));
    paintGlyph(painter, glyph, part, theme.text);
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignVCenter, shown);
    if (stars) {
        paintStars(painter, QRectF(words.right() + gap, part.top() + 1, 3 * line, line - 2), *stars,
                   theme);
    }
}

} // namespace

DailyCard::DailyCard(const GameModule& game, GameMark mark, const AppServices& services)
    : game_(game), provider_(*game.part<DailyProvider>()), mark_(mark), services_(services),
      scene_(new PaintedWidget(std::bind_front(&DailyCard::paintScene, this))),
      name_(makeLabel(TextStyle::Heading)), title_(new ElidedLabel(TextStyle::Strong)),
      task_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)),
      code_(makeLabel(TextStyle::Strong, Emphasis::Secondary)),
      copy_(makeButton(Emphasis::Secondary)), play_(makeButton(Emphasis::Primary)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(play_);
    scene_->setCursor(Qt::PointingHandCursor);
    auto* key = new PaintedWidget([mark](QPainter& painter, const QRect& rect, const Theme&) {
        mark.paint(painter, QRectF(rect).center(), 0.4 * rect.width());
    });
    key->setFixedWidth(scaledByFont(2 * step));

    auto* heading = new QHBoxLayout;
    heading->setSpacing(3 * step / 4);
    heading->addWidget(key);
    heading->addWidget(name_);
    heading->addWidget(title_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(step);
    buttons->addWidget(play_, 1);
    buttons->addWidget(code_);
    buttons->addWidget(copy_);
    column().setSpacing(step / 2);
    column().addWidget(scene_, 1);
    column().addLayout(heading);
    column().addWidget(task_);
    column().addLayout(buttons);
    setAccent(this, game.accent());

    connect(play_, &QPushButton::clicked, this, &DailyCard::play);
    connect(copy_, &QPushButton::clicked, this, &DailyCard::copy);
}

void DailyCard::showDay(Day day, const DailyRecord& record) {
    if (std::exchange(day_, day) != day || (!setup_ && !making_.isRunning())) {
        setup_.reset();
        picture_ = Picture(nullptr);
        making_.start([&provider = provider_,
                       day](const std::stop_token& stop) { return provider.makeDaily(day, stop); },
                      [this](const std::optional<Setup>& made) {
                          setup_ = made;
                          picture_ = Picture(made ? provider_.dailyPicture(*made) : PaintPicture());
                          scene_->update();
                      });
    }
    win_ = record.bestWin(day);
    isSaved_ = record.hasSaved(day);
    isCopied_ = false;
    setTexts();
}

void DailyCard::play() {
    services_.launcher->play(game_, setup_.value_or(Setup{dailyChoice(game_.rules(), day_)}));
}

void DailyCard::copy() {
    const Sharing sharing(services_.games);
    const auto line = win_ ? sharing.resultLine(win_->category, win_->result) : std::nullopt;
    QGuiApplication::clipboard()->setText(line.value_or(code_->text()));
    isCopied_ = true;
    setTexts();
    tellScreenReader(copy_, tr("Copied"));
}

QString DailyCard::stateText() const {
    if (win_) {
        return Sharing::resultText(game_, win_->category, win_->result);
    }
    return isSaved_ ? tr("Begun") : QString();
}

void DailyCard::setTexts() {
    const Phrase title = provider_.dailyTitle(day_);
    name_->setText(game_.name());
    title_->setText(QCoreApplication::translate(title.context, title.text));
    task_->setText(provider_.dailyTask(day_));
    code_->setText(Sharing(services_.games).codeOf({&game_, day_}));
    setAccessibleName(game_.name());

    // A narrow card has no room for two worded buttons.
    const bool isNarrow = width() < scaledByFont(42 * step);
    const QString start = win_ && !isNarrow ? tr("Play again") : tr("Play");
    play_->setText(isSaved_ ? tr("Continue") : start);
    play_->setAccessibleName(tr("%1: %2").arg(game_.name(), play_->text()));
    play_->setAccessibleDescription(
        QStringList{title_->text(), task_->text(), stateText()}.join('\n').trimmed());

    const QString copy = win_ ? tr("Copy result") : tr("Copy code");
    copy_->setToolTip(copy);
    copy_->setAccessibleName(tr("%1: %2").arg(game_.name(), copy));
    copy_->setText(isNarrow ? QString() : copy);
    copy_->setMaximumWidth(isNarrow ? scaledByFont(5 * step) : QWIDGETSIZE_MAX);
    copy_->setIcon(glyphIcon(isCopied_ ? Glyph::Tick : Glyph::Copy, Theme::of(palette()).text));
    scene_->update();
}

void DailyCard::paintScene(QPainter& painter, const QRect& rect, const Theme& theme) {
    if (picture_.isNull()) {
        fillRounded(painter, rect, Theme::controlRadius, mix(theme.card, game_.accent(), 0.15));
    } else {
        picture_.paint(painter, rect, theme);
    }
    if (win_) {
        const Result& won = win_->result;
        paintBadge(painter, rect, Glyph::Tick, Sharing::figureText(game_, win_->category, won),
                   setup_ && !won.assisted ? provider_.dailyStars(*setup_, won) : std::nullopt,
                   theme);
    } else if (isSaved_) {
        paintBadge(painter, rect, Glyph::Pause, stateText(), std::nullopt, theme);
    }
}

bool DailyCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        setTexts();
    }
    return Panel::event(event);
}

void DailyCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && scene_->geometry().contains(event->pos())) {
        setFocus();
        play();
    }
}

} // namespace quartet
