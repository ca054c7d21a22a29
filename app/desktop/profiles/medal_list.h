#pragma once

#include "app/desktop/profiles/medal_case.h"

#include <QListWidget>

namespace quartet {

/// A shelf's medals as cards, which share the room that there is.
class MedalList : public QListWidget {
    Q_OBJECT

public:
    MedalList();

    void setShelf(MedalShelf shelf);
    const MedalShelf& shelf() const { return shelf_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCards();

    MedalShelf shelf_;
};

} // namespace quartet
