#pragma once

#include "common/ui/bar.h"

#include <QButtonGroup>

namespace quartet {

/// The bar outside play: the suite's name, and a tab for each page.
class NavigationBar : public Bar {
    Q_OBJECT

public:
    enum class Page { Home, Records };

    NavigationBar();

    void setCurrent(Page page);

signals:
    void pageChosen(quartet::NavigationBar::Page page);

private:
    QButtonGroup tabs_;
};

} // namespace quartet
