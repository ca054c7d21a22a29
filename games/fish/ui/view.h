#pragma once

#include "common/ui/play/game_view.h"
#include "games/fish/art/scene.h"
#include "games/fish/ui/caption_card.h"

namespace quartet::fish {

inline constexpr const char* finishAction = "fish/finish";

class View : public GameView {
    Q_OBJECT

public:
    explicit View(const Setup& setup);

    const Sight& sight() const { return scene_.sight(); }
    /// What the coach is saying just now.
    std::optional<Caption> caption() const;
    /// From the world to this widget.
    QPointF mapFromWorld(Point point) const { return camera().toPicture(point); }

    Simulation& simulation() override { return *sea_; }
    Pace pace() const override;
    std::optional<Input> takeInput() override;
    void stepped() override;
    void rewind() override;

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override;
    PadActions padActions() const override { return {.north = finishAction}; }
    Hint hint() const override;
    QString verdict() const override;
    QString explanation() const override;
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void paintCaptions(QPainter& painter) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void act(KeySet set) override { controls_.at(seatOf(set)).dashes = true; }
    void releaseControls() override { controls_ = {}; }
    void presented() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Camera camera() const { return scene_.cameraFor(size()); }
    bool isTogether() const { return sight().parents.size() > 1; }
    /// One player may use either set.
    std::size_t seatOf(KeySet set) const { return isTogether() && set == KeySet::Second ? 1 : 0; }
    Point heldWay(std::size_t seat) const;

    Setup setup_;
    std::unique_ptr<Sea> sea_;
    Scene scene_;
    Tutorial tutorial_;
    CaptionCard captionCard_;
    /// Where the pointer leads, and who has asked for a dash since the last step.
    Controls controls_;
    QAction finish_;
    bool isFinishing_ = false;
    /// What took the last heart. Empty for hunger.
    std::optional<HazardKind> lastHarm_;
};

} // namespace quartet::fish
