#include "common/ui/widgets/tile_group.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QRadioButton>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int pictureHeight = 11 * step;

class Tile : public QRadioButton {
public:
    explicit Tile(Choice choice) : choice_(std::move(choice)) {
        setText(choice_.title);
        setAccessibleDescription(choice_.explanation);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {0, textTop() + QFontMetrics(titleFont()).height() +
                       QFontMetrics(fontFor(TextStyle::Caption)).height() + 2 * step};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::of(palette());
        paintFace(painter, theme);
        if (choice_.picture) {
            const PainterScope scope(painter);
            choice_.picture(painter, QRect(step, step, width() - 2 * step, pictureHeight));
        }
        paintTexts(painter, theme);
    }

private:
    int textTop() const { return choice_.picture ? pictureHeight + 3 * step / 2 : 3 * step / 2; }

    QFont titleFont() const {
        QFont font = fontFor(choice_.picture ? TextStyle::Caption : TextStyle::Strong);
        font.setWeight(QFont::DemiBold);
        return font;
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
        if (isChecked() && !choice_.picture) {
            const QRectF badge(width() - 30, 12, 18, 18);
            fillCircle(painter, badge.center(), 9, accent);
            paintGlyph(painter, Glyph::Tick, badge.adjusted(3, 3, -3, -3), theme.onAccent);
        }
    }

    void paintTexts(QPainter& painter, const Theme& theme) const {
        const int margin = choice_.picture ? step / 2 : 2 * step;
        QRect area = rect().adjusted(margin, textTop(), -margin, 0);
        const auto paintLine = [&](const QString& text, const QFont& font, const QColor& colour) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(area, choice_.picture ? Qt::AlignHCenter : Qt::AlignLeft,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
            area.setTop(area.top() + painter.fontMetrics().height() + step / 2);
        };
        paintLine(choice_.title, titleFont(), theme.text);
        paintLine(choice_.explanation, fontFor(TextStyle::Caption), theme.secondary);
    }

    Choice choice_;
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
