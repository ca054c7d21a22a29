#include "app/desktop/navigation_bar.h"

#include "app/desktop/logo.h"
#include "common/ui/widget_helpers.h"

namespace quartet {

NavigationBar::NavigationBar() {
    auto* logo = new QLabel;
    logo->setPixmap(logoIcon().pixmap(QSize(24, 24), devicePixelRatioF()));
    row().addSpacing(Theme::spacing);
    row().addWidget(logo);
    row().addSpacing(Theme::spacing / 2);
    row().addWidget(makeLabel(TextStyle::Heading, Emphasis::Primary, "Quartet"));
    row().addSpacing(3 * Theme::spacing);

    const auto addTab = [this](Page page) {
        QPushButton* tab = makeTab();
        tabs_.addButton(tab, static_cast<int>(page));
        row().addWidget(tab);
        return tab;
    };
    QPushButton* home = addTab(Page::Home);
    QPushButton* records = addTab(Page::Records);
    row().addStretch();
    keepTranslated(this, [=] {
        home->setText(tr("Home"));
        records->setText(tr("Records"));
    });
    connect(&tabs_, &QButtonGroup::idClicked, this,
            [this](int page) { emit pageChosen(static_cast<Page>(page)); });
}

void NavigationBar::setCurrent(Page page) {
    tabs_.button(static_cast<int>(page))->setChecked(true);
}

} // namespace quartet
