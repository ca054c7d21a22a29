#include "app/desktop/play/play_bar.h"

#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/figure_strip.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QStackedWidget>

namespace quartet {
namespace {

/// Below this width, the buttons drop their symbols to leave room for the title.
constexpr int roomyWidth = 1000;

} // namespace

PlayBar::PlayBar(const GameModule& game, const Category& category, QAction& home,
                 const QList<BarAction>& buttons, const QList<BarAction>& turns)
    : figures_(new FigureStrip) {
    row().addWidget(new BarButton({&home, Glyph::Back}, BarButton::Parts::Symbol));
    QLabel* title = new ElidedLabel(TextStyle::Heading);
    QLabel* subtitle = new ElidedLabel(TextStyle::Caption, Emphasis::Secondary);
    addTitles(title, subtitle);
    keepTranslated(this, [=, &game] {
        title->setText(game.name());
        subtitle->setText(game.categoryName(category));
    });
    row().addWidget(figures_);
    for (const BarAction& entry : buttons) {
        addButton(row(), entry);
    }

    // It is as wide as the widest, so the bar holds still.
    auto* place = new QStackedWidget;
    place->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const BarAction& entry : turns) {
        BarButton* button = addButton(*place->layout(), entry);
        if (entry.glyph == Glyph::Play) {
            makePrimary(button);
        }
        connect(entry.action, &QAction::visibleChanged, place, [=, action = entry.action] {
            if (action->isVisible()) {
                place->setCurrentWidget(button);
            }
        });
    }
    row().addWidget(place);
}

BarButton* PlayBar::addButton(QLayout& layout, const BarAction& entry) {
    auto* button = new BarButton(entry, BarButton::Parts::Both);
    layout.addWidget(button);
    namedButtons_ << button;
    return button;
}

void PlayBar::setFigures(const QList<Figure>& figures) {
    figures_->setFigures(figures);
}

void PlayBar::resizeEvent(QResizeEvent* /*event*/) {
    for (BarButton* button : std::as_const(namedButtons_)) {
        button->setParts(width() < scaledByFont(roomyWidth) ? BarButton::Parts::Words
                                                            : BarButton::Parts::Both);
    }
}

} // namespace quartet
