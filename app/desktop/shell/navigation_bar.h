#pragma once

#include "common/ui/play/game_parts.h"
#include "common/ui/widgets/bar.h"

#include <QButtonGroup>

namespace quartet {

/// The bar outside play: the suite's name, a tab for each page, and the profile menu.
class NavigationBar : public Bar {
    Q_OBJECT

public:
    NavigationBar(const QList<PageEntry>& pages, QWidget* profileMenu);

    void setCurrent(int page);

signals:
    void pageChosen(int page);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* name_;
    QButtonGroup tabs_;
};

} // namespace quartet
