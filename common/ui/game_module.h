#pragma once

#include "common/core/game_rules.h"
#include "common/store/score.h"
#include "common/ui/theme.h"
#include "common/ui/tile_group.h"

#include <QCoreApplication>

#include <memory>

namespace quartet {

class GameView;

/// The scene on a game's card, painted by the game's own renderer.
class Preview {
public:
    virtual ~Preview() = default;

    /// Paints every pixel of `size`, in device pixels. `seconds` never runs backwards.
    virtual void paint(QPainter& painter, QSize size, double seconds, const Theme& theme) = 0;

protected:
    /// The smallest square that covers `size` and has the same middle.
    static QRect squareCovering(QSize size) {
        const int side = std::max(size.width(), size.height());
        return {(size.width() - side) / 2, (size.height() - side) / 2, side, side};
    }
};

/// A game's own part of the set-up dialog.
class BoardChooser : public QWidget {
public:
    /// The id for Category::board.
    virtual std::string board() const = 0;
    virtual void setDifficulty(Difficulty /*difficulty*/) {}
};

/// The half of a game's description that the launcher builds its pages from.
/// Where a function takes `bests`, these are the player's best scores in this game.
class GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::GameModule)

public:
    virtual ~GameModule() = default;

    const GameRules& rules() const { return rules_; }

    virtual QString name() const = 0;
    virtual QString pitch() const = 0;
    virtual QColor accent() const = 0;
    /// The rules and controls, a sentence or two each.
    virtual QStringList instructions() const = 0;

    virtual Choice describeMode(std::string_view mode) const = 0;
    virtual QString explainDifficulty(Difficulty difficulty) const = 0;
    virtual QString boardName(const Category& /*category*/) const { return {}; }
    /// Such as "Walls · Medium · 20 × 20".
    QString categoryName(const Category& category) const;
    static QString difficultyName(Difficulty difficulty);

    /// The line under the pitch on the game's card.
    virtual QString progress(const QList<Score>& bests) const;
    /// What Standing::score and Standing::effort are called in this game, and how effort reads.
    virtual QString scoreName() const { return tr("Score"); }
    virtual QString effortName() const { return tr("Time"); }
    virtual QString effortText(const Category& category, int effort) const = 0;

    /// What a newcomer is offered.
    Category defaultCategory() const;
    /// A set-up as near to `wanted` as can be played: an empty or unknown board is replaced.
    virtual Setup setupFor(const Category& wanted, const QList<Score>& bests) const;
    /// The level to go on to after winning this one.
    virtual std::optional<Setup> nextLevel(const Setup& /*won*/) const { return std::nullopt; }

    /// Null for a game with just one board.
    virtual std::unique_ptr<BoardChooser> makeBoardChooser(const Category& lastChoice,
                                                           const QList<Score>& bests) const;
    /// Throws InvalidData if the set-up cannot be played.
    virtual std::unique_ptr<GameView> makeView(const Setup& setup) const = 0;
    virtual std::unique_ptr<Preview> makePreview() const = 0;

protected:
    explicit GameModule(GameRules rules) : rules_(std::move(rules)) {}

    /// Such as "2:05".
    static QString timeText(std::chrono::seconds time);

private:
    GameRules rules_;
};

using GameModules = std::vector<std::unique_ptr<GameModule>>;

} // namespace quartet
