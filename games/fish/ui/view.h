#pragma once

#include "common/ui/play/game_view.h"
#include "games/fish/art/scene.h"
#include "games/fish/ui/gift_labels.h"
#include "games/fish/ui/keyboard_player.h"
#include "games/fish/ui/parent_card.h"

namespace quartet::fish {

inline constexpr const char* finishAction = "fish/finish";

class View : public GameView {
    Q_OBJECT

public:
    explicit View(const Session& session);

    const Sight& sight() const { return scene_.sight(); }
    /// What the tutorial is saying just now.
    std::optional<Caption> caption() const;
    /// From the world to this widget.
    QPointF mapFromWorld(Point point) const { return camera().toPicture(point); }

    std::shared_ptr<Player> keyboardPlayer(int seat) override;
    Pace pace() const override;
    void stepped() override;
    void rewound() override;
    void followGhost(const Session& ghost) override;

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override;
    PadActions padActions() const override { return {.north = finishAction}; }
    Hint hint() const override;
    QString verdict() const override;
    QString explanation() const override;
    std::optional<int> stars() const override;
    QString retryLabel() const override;
    std::vector<Track> retryTracks() const override;
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void paintLabels(QPainter& painter) override;
    void paintCaptions(QPainter& painter) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void act(KeySet set) override { players_.at(seatOf(set))->dash(); }
    void releaseControls() override;
    void presented() override;
    void resizeEvent(QResizeEvent* /*event*/) override { showCards(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Sea& sea() const { return session().game<Sea>(); }
    Camera camera() const { return scene_.cameraFor(size()); }
    bool isTogether() const { return sight().parents.size() > 1; }
    /// One player may use either set. Of two, the father starts on the left, as the first set lies.
    std::size_t seatOf(KeySet set) const { return isTogether() && set == KeySet::First ? 1 : 0; }
    static KeySet keySetOf(std::size_t seat) { return seat == 0 ? KeySet::Second : KeySet::First; }
    /// Only such a game can be finished, since it would go on for ever.
    bool isEndless() const { return sight().hearts && isWholeJourney(sight()); }
    void showCards();
    void speakCaption();
    QString goal() const;
    QString missedStars() const;
    QRectF around(Point centre, double radius) const;
    QList<QRectF> family() const;
    Point heldWay(std::size_t seat) const;

    Scene scene_;
    Tutorial tutorial_;
    CaptionCard captionCard_;
    GiftLabels giftLabels_;
    TextCard retriedMark_;
    /// The title of the caption that a screen reader was last given.
    QString spoken_;
    /// The mother's first, who has the pointer.
    std::vector<std::shared_ptr<KeyboardPlayer>> players_;
    /// By seat; only for two players.
    std::vector<ParentCard*> cards_;
    QAction finish_;
    /// What took the last heart. Empty for hunger.
    std::optional<HazardKind> lastHarm_;
};

} // namespace quartet::fish
