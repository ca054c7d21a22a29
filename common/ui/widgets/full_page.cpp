#include "common/ui/widgets/full_page.h"

#include "common/ui/input/key_map.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/elided_label.h"

namespace quartet {

Bar* FullPage::makeBackBar(KeyMap& keys, const std::function<Titles()>& titles) {
    auto* back = new QAction(this);
    keys.bind(*back, "page/back");
    connect(back, &QAction::triggered, this, &FullPage::backRequested);
    auto* bar = new Bar;
    bar->row().addWidget(new BarButton({back, Glyph::Back}, BarButton::Parts::Symbol));
    QLabel* upper = new ElidedLabel(TextStyle::Heading);
    QLabel* lower = new ElidedLabel(TextStyle::Caption, Emphasis::Secondary);
    bar->addTitles(upper, lower);
    keepTranslated(bar, [=] {
        back->setText(tr("Back"));
        upper->setText(titles().first);
        lower->setText(titles().second);
    });
    return bar;
}

} // namespace quartet
