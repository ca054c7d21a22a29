#include "games/sokoban/editor/tool_palette.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/editor/tiles.h"
#include "games/sokoban/ui/keys.h"

#include <QGridLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace quartet::sokoban::editor {
namespace {

constexpr int step = Theme::spacing;
constexpr int columns = 2;

int pictureSide() {
    return scaledByFont(36);
}

QString idOf(Tool tool) {
    // In the order of the enumerators.
    const QStringList names{"wall", "floor", "keeper", "crate", "goal", "placed-crate"};
    return "sokoban/editor/" + names.at(static_cast<int>(tool));
}

QString firstKeysOf(const QAction& action) {
    QStringList labels;
    for (const QKeySequence& key : action.shortcuts()) {
        labels << BoundKey(key[0]).label();
    }
    return labels.size() > 1 ? ToolPalette::tr("%1 or %2").arg(labels[0], labels[1])
                             : labels.value(0);
}

class ToolButton : public QToolButton {
public:
    ToolButton(Tool tool, QAction* action) : tool_(tool) {
        setDefaultAction(action);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QFont font = fontFor(TextStyle::Caption);
        font.setWeight(QFont::DemiBold);
        setFont(font);
    }

    QSize sizeHint() const override {
        return {pictureSide() + 3 * step + fontMetrics().horizontalAdvance(text()),
                std::max(pictureSide() + 3 * step / 2, 2 * fontMetrics().height() + step)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

        const int inset = (height() - pictureSide()) / 2;
        const int side = qRound(pictureSide() * devicePixelRatioF());
        QBrush picture(paintTile({.square = painted({}, tool_), .isFloor = true}, side, theme));
        const double shrink = static_cast<double>(pictureSide()) / side;
        picture.setTransform(QTransform::fromTranslate(inset, inset).scale(shrink, shrink));
        painter.setRenderHint(QPainter::Antialiasing);
        fillRounded(painter, QRectF(inset, inset, pictureSide(), pictureSide()), 5, picture);

        const QRect words = rect().adjusted(inset + pictureSide() + step, 0, 0, 0);

        painter.setPen(isChecked() ? theme.onAccent : theme.text);
        painter.drawText(words.adjusted(0, 0, 0, -height() / 2), Qt::AlignBottom, text());
        painter.setFont(fontFor(TextStyle::Caption));
        painter.setPen(isChecked() ? theme.onAccent : theme.secondary);
        painter.drawText(words.adjusted(0, height() / 2, 0, 0), Qt::AlignTop,
                         firstKeysOf(*defaultAction()));
    }

private:
    Tool tool_;
};

} // namespace

ToolPalette::ToolPalette(KeyMap& keys) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(step / 2);
    for (const Tool tool : allTools) {
        auto* action = new QAction(&tools_);
        action->setCheckable(true);
        action->setChecked(tool == allTools.front());
        Keys::bind(*action, idOf(tool), keys, *this);
        connect(action, &QAction::triggered, this, [this, tool] { emit chosen(tool); });

        const int place = grid->count();
        grid->addWidget(new ToolButton(tool, action), place / columns, place % columns);
    }
}

} // namespace quartet::sokoban::editor
