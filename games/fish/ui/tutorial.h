#pragma once

#include "games/fish/rules/sea.h"

#include <QCoreApplication>
#include <QPainter>

#include <functional>

namespace quartet::fish {

struct Caption {
    QString title;
    QString text;
    double opacity = 1;
    /// What it is about: something to be pictured beside it, or a place in the scene.
    std::function<void(QPainter&, const QRectF&)> portrait{};
    std::optional<Point> focus{};
    /// It gives way to the family, by fading or by going to the surface.
    bool givesWay = true;
};

/// Tells the player of a journey what is new. In the first tide it sets one small task after
/// another, and moves on as each is done. In every mode it warns of hunger.
class Tutorial {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Tutorial)

public:
    /// As they are bound now.
    struct KeyNames {
        QString dash;
        QString finish;
    };

    /// To be called after each step.
    void follow(const Sight& sight);
    std::optional<Caption> caption(const Sight& sight, const KeyNames& keys) const;

private:
    enum class Lesson { Gather, Feed, CarryMore, Dash, Stars, Done };

    Caption lessonCaption(const Sight& sight, const KeyNames& keys) const;
    static Caption hungerCaption(const Sight& sight);
    static Caption tideCaption(const Sight& sight);
    static std::optional<Caption> novelty(const Sight& sight, int tide);
    static QList<Caption> tips(const Sight& sight, const KeyNames& keys);
    static Caption tipCaption(const Sight& sight, const KeyNames& keys);
    static Caption endingCaption(const Sight& sight, const KeyNames& keys);

    Lesson lesson_ = Lesson::Gather;
    double lessonStart_ = 0;
    std::optional<double> starvedAt_;
};

} // namespace quartet::fish
