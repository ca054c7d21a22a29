#pragma once

#include "common/ui/graphics/overlays.h"
#include "games/fish/rules/sea.h"

#include <QWidget>

namespace quartet::fish {

/// Shows one of two players which fish is theirs, what it carries, and their keys.
class ParentCard : public QWidget {
    Q_OBJECT

public:
    ParentCard(std::size_t seat, QWidget* view);

    static QString nameOf(std::size_t seat);
    /// Such as "4 ×2".
    static QString loadText(const Parent& parent);

    /// It takes the size that they need.
    void setContent(const Parent& parent, const QList<KeyHint>& keys);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCard(QPainter& painter) const;

    std::size_t seat_;
    QString load_;
    QList<KeyHint> keys_;
    QFont font_;
    /// It lies over a scene that is painted anew in every frame.
    QPixmap picture_;
};

} // namespace quartet::fish
