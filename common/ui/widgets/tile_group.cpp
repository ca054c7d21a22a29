#include "common/ui/widgets/tile_group.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QRadioButton>

namespace quartet {
namespace {

int step() {
    return scaledByFont(Theme::spacing);
}

class Tile : public QRadioButton {
public:
    explicit Tile(const Choice& choice)
        : choice_(choice), picture_(choice.picture), isTall_(!picture_.isNull()) {
        setText(choice.title);
        setAccessibleDescription(choice.explanation + choice.spoken);
        setCursor(Qt::PointingHandCursor);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setPictures(TileGroup::Pictures pictures) {
        isTall_ = !picture_.isNull() && pictures == TileGroup::Pictures::Above;
        updateGeometry();
    }

    QSize sizeHint() const override { return {0, 6 * step()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int width) const override {
        const QRect words = wordsArea(width);
        return std::max(words.top() + wordsHeight(words.width()) + 3 * step() / 2,
                        pictureArea(width).bottom() + 1 + step());
    }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::of(palette());
        paintFace(painter, theme);
        if (!picture_.isNull()) {
            picture_.paint(painter, pictureArea(width()), theme);
        } else if (choice_.strength > 0) {
            paintStrength(painter, theme);
        }
        paintWords(painter, theme);
        if (isChecked()) {
            paintTick(painter, theme);
        }
    }

private:
    QRect pictureArea(int width) const {
        if (picture_.isNull()) {
            return {step(), step(), choice_.strength > 0 ? 9 * step() / 2 : 0, 0};
        }
        const int across =
            std::min(width - 2 * step(), isTall_ ? 27 * step() : std::min(12 * step(), width / 3));
        return {isTall_ ? (width - across) / 2 : step(), step(), across, across * 2 / 3};
    }

    QRect wordsArea(int width) const {
        const QRect picture = pictureArea(width);
        const QPoint corner = isTall_ ? QPoint(step(), picture.bottom() + step())
                                      : QPoint(picture.right() + 1 + step(), 5 * step() / 4);
        return {corner, QSize(std::max(1, width - corner.x() - step()), QWIDGETSIZE_MAX)};
    }

    int wordsHeight(int width) const {
        const int title = QFontMetrics(fontFor(TextStyle::Strong)).height();
        return choice_.explanation.isEmpty()
                   ? title
                   : title + step() / 4 +
                         QFontMetrics(fontFor(TextStyle::Caption))
                             .boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap,
                                           choice_.explanation)
                             .height();
    }

    void paintFace(QPainter& painter, const Theme& theme) const {
        const QColor accent = palette().color(QPalette::Highlight);
        const QColor resting = underMouse() ? mix(theme.card, theme.raised, 0.6) : theme.card;
        fillRounded(painter, rect(), Theme::radius,
                    isChecked() ? mix(theme.card, accent, 0.13) : resting);
        strokeRounded(painter, rect(), Theme::radius,
                      isChecked() ? QPen(accent, hasFocus() ? 4 : 2) : QPen(theme.line, 1));
        if (hasFocus()) {
            strokeRounded(painter, rect(), Theme::radius, QPen(theme.text, Theme::focusWidth));
        }
    }

    void paintStrength(QPainter& painter, const Theme& theme) const {
        const double unit = step();
        for (int bar = 1; bar <= 3; ++bar) {
            const double tall = (0.5 + bar) * unit;
            const QRectF area((0.6 + 1.2 * bar) * unit, height() / 2.0 + 1.75 * unit - tall,
                              0.85 * unit, tall);
            if (bar <= choice_.strength) {
                fillRounded(painter, area, unit / 4, palette().color(QPalette::Highlight));
            } else {
                strokeRounded(painter, area, unit / 4, QPen(theme.secondary, 1));
            }
        }
    }

    void paintTick(QPainter& painter, const Theme& theme) const {
        const double radius = 1.125 * step();
        const QPointF centre(width() - 2 * radius, 2 * radius);
        fillCircle(painter, centre, radius + 2, theme.card);
        fillCircle(painter, centre, radius, palette().color(QPalette::Highlight));
        const QPointF half = QPointF(radius, radius) * 0.66;
        paintGlyph(painter, Glyph::Tick, QRectF(centre - half, centre + half), theme.onAccent);
    }

    void paintWords(QPainter& painter, const Theme& theme) const {
        QRect area = wordsArea(width());
        if (!isTall_) {
            area.moveTop((height() - wordsHeight(area.width())) / 2);
        }
        const int across = isTall_ ? Qt::AlignHCenter : Qt::AlignLeft;
        painter.setFont(fontFor(TextStyle::Strong));
        painter.setPen(theme.text);
        painter.drawText(
            area, across,
            painter.fontMetrics().elidedText(choice_.title, Qt::ElideRight, area.width()));
        area.setTop(area.top() + painter.fontMetrics().height() + step() / 4);
        painter.setFont(fontFor(TextStyle::Caption));
        painter.setPen(theme.secondary);
        painter.drawText(area, across | Qt::TextWordWrap, choice_.explanation);
    }

    Choice choice_;
    Picture picture_;
    bool isTall_;
};

} // namespace

TileGroup::TileGroup(const QString& heading, const QList<Choice>& choices, int chosen) {
    setAccessibleName(heading);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLabel(TextStyle::Strong, Emphasis::Secondary, heading));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const Choice& choice : choices) {
        auto* tile = new Tile(choice);
        tile->installEventFilter(this);
        tiles_.addButton(tile, row->count());
        row->addWidget(tile, 1);
    }
    choose(chosen);
    followChoice();
    connect(&tiles_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            followChoice();
            emit choiceChanged(index);
        }
    });
}

void TileGroup::setPictures(Pictures pictures) {
    for (QAbstractButton* tile : tiles_.buttons()) {
        static_cast<Tile*>(tile)->setPictures(pictures);
    }
    layout()->activate(); // Or a dialog would open at the old height, and then jump.
}

void TileGroup::choose(int index) {
    const int last = static_cast<int>(tiles_.buttons().size()) - 1;
    tiles_.button(std::clamp(index, 0, last))->setChecked(true);
}

/// Makes the whole group one stop in the tab order.
void TileGroup::followChoice() {
    for (QAbstractButton* tile : tiles_.buttons()) {
        tile->setFocusPolicy(tile->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

bool TileGroup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (const int key = static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        choose(chosen() + (key == Qt::Key_Right ? 1 : -1));
        focusChoice();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        focusNextPrevChild(key == Qt::Key_Down);
        return true;
    default:
        return false;
    }
}

} // namespace quartet
