#include "games/sokoban/ui/library/level_board.h"

#include "common/ui/theme/glyphs.h"
#include "games/sokoban/art/scene.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QRadioButton>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;
constexpr int columns = 12;

class Tile : public QRadioButton {
public:
    Tile(const Campaign::Entry& level, const std::optional<Progress::Mark>& mark)
        : number_(level.number), isHelped_(mark && mark->isHelped),
          stars_(mark ? mark->stars(level.level.par()) : 0) {
        setText(level.title());
        setToolTip(level.title());
        setFont(fontFor(TextStyle::Strong));
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        QStringList facts{LevelBoard::tr("Par: %L1").arg(level.level.par())};
        if (mark) {
            facts << mark->text();
        }
        summary_ = facts.join(" · ");
        setAccessibleName(level.numberedTitle());
        setAccessibleDescription(stars_ > 0 ? summary_ + " · " +
                                                  LevelBoard::tr("Stars: %1 of 3").arg(stars_)
                                            : summary_);
    }

    const QString& summary() const { return summary_; }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance("000") + step, 2 * fontMetrics().height() + 10};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {
        QMetaObject::invokeMethod(window(), "accept");
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::of(palette());
        const QColor accent = palette().color(QPalette::Highlight);
        const bool isSolved = stars_ > 0 || isHelped_;
        const QColor resting = isSolved || underMouse() ? theme.raised : theme.card;
        fillRounded(painter, rect(), Theme::controlRadius,
                    isChecked() ? mix(theme.card, accent, 0.2) : resting);
        strokeRounded(painter, rect(), Theme::controlRadius,
                      isChecked() ? QPen(accent, hasFocus() ? 4 : 2) : QPen(theme.line, 1));
        if (hasFocus()) {
            strokeRounded(painter, rect(), Theme::controlRadius,
                          QPen(theme.text, Theme::focusWidth));
        }
        const double half = height() / 2.0;
        painter.setPen(theme.text);
        painter.drawText(isSolved ? QRectF(0, 4, width(), half) : QRectF(rect()), Qt::AlignCenter,
                         QString::number(number_));
        const auto square = [&](double side) {
            return QRectF((width() - side) / 2, half * 1.42 - side / 2, side, side);
        };
        if (isHelped_) {
            paintGlyph(painter, Glyph::Bulb, square(half * 0.68), theme.text);
        } else if (isSolved) {
            paintStars(painter, square((width() - step) / 3.2), stars_, theme);
        }
    }

private:
    int number_;
    bool isHelped_;
    int stars_;
    QString summary_;
};

} // namespace

/// A level's picture over its title and par.
class LevelBoard::Portrait : public QWidget {
public:
    void display(const Campaign::Entry& level, const QString& summary) {
        board_ = level.level.board;
        lines_ = {level.numberedTitle(), summary};
        update();
    }

    QSize sizeHint() const override { return {scaledByFont(21 * step), 0}; }
    QSize minimumSizeHint() const override { return {16 * step, 0}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::of(palette());
        fillRounded(painter, rect(), Theme::radius, theme.card);
        QFont font = fontFor(TextStyle::Caption);
        QRect room = rect() - (QMargins() + step);
        for (const bool isTitle : {false, true}) {
            font.setWeight(isTitle ? QFont::DemiBold : QFont::Normal);
            painter.setFont(font);
            painter.setPen(isTitle ? theme.text : theme.secondary);
            const QFontMetrics metrics(font);
            const QString line =
                metrics.elidedText(lines_.at(isTitle ? 0 : 1), Qt::ElideRight, room.width());
            painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom, line);
            room.setBottom(room.bottom() - metrics.height() - 2);
        }
        painter.translate(room.topLeft());
        const QSize size = useDevicePixels(painter, room.size());
        painter.drawPixmap(0, 0, Scene::thumbnail(board_, size, theme));
    }

private:
    Board board_;
    QStringList lines_;
};

LevelBoard::LevelBoard(QList<Campaign::Entry> levels, const Progress& progress, int chosenNumber)
    : levels_(std::move(levels)), portrait_(new Portrait) {
    setAccessibleName(tr("Levels"));
    auto* grid = new QGridLayout;
    grid->setSpacing(step / 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(step);
    row->addLayout(grid, 3);
    row->addWidget(portrait_, 1);
    for (int index = 0; const Campaign::Entry& level : std::as_const(levels_)) {
        auto* tile = new Tile(level, progress.markOf(level.level.board));
        tile->installEventFilter(this);
        tiles_.addButton(tile, index);
        tile->setChecked(level.number == chosenNumber);
        grid->addWidget(tile, index / columns, index % columns);
        ++index;
    }
    // Room for the picture, however few the levels.
    row->addStrut(17 * step);
    followChoice();
    connect(&tiles_, &QButtonGroup::idToggled, this, &LevelBoard::followChoice);
}

/// The whole board is one stop in the tab order.
void LevelBoard::followChoice() {
    for (QAbstractButton* tile : tiles_.buttons()) {
        tile->setFocusPolicy(tile->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    }
    portrait_->display(chosen(), static_cast<Tile*>(tiles_.checkedButton())->summary());
}

bool LevelBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const int now = tiles_.checkedId();
    const QHash<int, int> destinations{
        {Qt::Key_Left, now - 1},     {Qt::Key_Right, now + 1},
        {Qt::Key_Up, now - columns}, {Qt::Key_Down, now + columns},
        {Qt::Key_Home, 0},           {Qt::Key_End, static_cast<int>(levels_.size()) - 1}};
    if (!destinations.contains(key)) {
        return false;
    }
    if (const int next = destinations.value(key); next >= 0 && next < levels_.size()) {
        tiles_.button(next)->setChecked(true);
        tiles_.button(next)->setFocus(Qt::TabFocusReason);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        focusNextPrevChild(key == Qt::Key_Down);
    }
    return true;
}

} // namespace quartet::sokoban
