#include "games/sokoban/editor/tool_palette.h"

#include "common/ui/painting.h"
#include "common/ui/widget_helpers.h"
#include "games/sokoban/editor/tiles.h"

#include <QGridLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace quartet::sokoban::editor {
namespace {

constexpr int step = Theme::spacing;
constexpr int columns = 2;
constexpr int pictureSide = 36;

/// A number, then the symbols that the tool's squares have in a level file.
QList<QKeySequence> keysOf(Tool tool) {
    switch (tool) {
    case Tool::Wall:
        return {Qt::Key_1, Qt::Key_NumberSign};
    case Tool::Floor:
        return {Qt::Key_2, Qt::Key_Minus, Qt::Key_Underscore};
    case Tool::Keeper:
        return {Qt::Key_3, Qt::Key_At, Qt::Key_Plus};
    case Tool::Crate:
        return {Qt::Key_4, Qt::Key_Dollar};
    case Tool::Goal:
        return {Qt::Key_5, Qt::Key_Period};
    case Tool::PlacedCrate:
        return {Qt::Key_6, Qt::Key_Asterisk};
    }
    return {};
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
        return {pictureSide + 3 * step + fontMetrics().horizontalAdvance(text()),
                std::max(pictureSide + 3 * step / 2, 2 * fontMetrics().height() + step)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

        const int inset = (height() - pictureSide) / 2;
        const int side = qRound(pictureSide * devicePixelRatioF());
        QBrush picture(paintTile({.square = painted({}, tool_), .isFloor = true}, side, theme));
        const double shrink = static_cast<double>(pictureSide) / side;
        picture.setTransform(QTransform::fromTranslate(inset, inset).scale(shrink, shrink));
        painter.setRenderHint(QPainter::Antialiasing);
        fillRounded(painter, QRectF(inset, inset, pictureSide, pictureSide), 5, picture);

        const QRect words = rect().adjusted(inset + pictureSide + step, 0, 0, 0);
        const QList<QKeySequence> keys = defaultAction()->shortcuts();
        painter.setPen(isChecked() ? theme.onAccent : theme.text);
        painter.drawText(words.adjusted(0, 0, 0, -height() / 2), Qt::AlignBottom, text());
        painter.setFont(fontFor(TextStyle::Caption));
        painter.setPen(isChecked() ? theme.onAccent : theme.secondary);
        painter.drawText(words.adjusted(0, height() / 2, 0, 0), Qt::AlignTop,
                         ToolPalette::tr("%1 or %2").arg(keys[0].toString(), keys[1].toString()));
    }

private:
    Tool tool_;
};

} // namespace

ToolPalette::ToolPalette() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(step / 2);
    for (const Tool tool : allTools) {
        auto* action = new QAction(&tools_);
        action->setCheckable(true);
        action->setChecked(tool == allTools.front());
        action->setShortcuts(keysOf(tool));
        connect(action, &QAction::triggered, this, [this, tool] { emit chosen(tool); });
        keepTranslated(this, [action, tool] { action->setText(nameOf(tool)); });
        const int place = grid->count();
        grid->addWidget(new ToolButton(tool, action), place / columns, place % columns);
    }
}

QString ToolPalette::nameOf(Tool tool) {
    switch (tool) {
    case Tool::Wall:
        return tr("Wall");
    case Tool::Floor:
        return tr("Floor");
    case Tool::Keeper:
        return tr("Keeper");
    case Tool::Crate:
        return tr("Crate");
    case Tool::Goal:
        return tr("Goal");
    case Tool::PlacedCrate:
        return tr("On goal");
    }
    return {};
}

} // namespace quartet::sokoban::editor
