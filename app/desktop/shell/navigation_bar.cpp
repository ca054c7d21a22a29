#include "app/desktop/shell/navigation_bar.h"

#include "app/desktop/shell/logo.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {
namespace {

/// Below this width, the suite's name makes way for the player's.
constexpr int roomyWidth = 920;

} // namespace

NavigationBar::NavigationBar(const QList<PageEntry>& pages, QWidget* profileMenu)
    : name_(makeLabel(TextStyle::Heading, Emphasis::Primary, "Quartet")) {
    auto* logo =
        new PaintedWidget([icon = logoIcon()](QPainter& painter, const QRect& rect, const Theme&) {
            icon.paint(&painter, rect);
        });
    logo->setFixedSize(scaledByFont(24), scaledByFont(24));
    row().addSpacing(Theme::spacing);
    row().addWidget(logo);
    row().addSpacing(Theme::spacing / 2);
    row().addWidget(name_);
    row().addSpacing(2 * Theme::spacing);

    for (const PageEntry& page : pages) {
        QPushButton* tab = makeTab();
        tabs_.addButton(tab, static_cast<int>(tabs_.buttons().size()));
        row().addWidget(tab);
        tab->setHidden(page.place == PageEntry::Place::Profile);
        keepTranslated(tab, [tab, title = page.title] { tab->setText(title()); });
    }
    row().addStretch();
    row().addWidget(profileMenu);
    connect(&tabs_, &QButtonGroup::idClicked, this, &NavigationBar::pageChosen);
}

void NavigationBar::setCurrent(int page) {
    tabs_.button(page)->setChecked(true);
}

void NavigationBar::resizeEvent(QResizeEvent* /*event*/) {
    name_->setHidden(width() < scaledByFont(roomyWidth));
}

} // namespace quartet
