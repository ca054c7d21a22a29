#pragma once

#include "common/core/game_rules.h"
#include "common/storage/score.h"
#include "common/ui/graphics/overlays.h"
#include "common/ui/input/key_actions.h"
#include "common/ui/play/app_services.h"
#include "common/ui/theme/theme.h"
#include "common/ui/widgets/tile_group.h"

#include <QCoreApplication>

#include <memory>

namespace quartet {

class GameView;
class KeyMap;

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

/// One point of a game's rules, beside a picture.
struct HelpSection {
    QString title;
    /// A sentence or two.
    QString text;
    /// Paints every pixel of `size` with the game's own art, in device pixels. It is 3 by 2.
    std::function<void(QPainter& painter, QSize size, const Theme& theme)> paint{};
    /// Shown as key caps under the text.
    QList<KeyHint> keys{};
};

/// A game's own part of the set-up dialog.
class SetupChooser : public QWidget {
public:
    /// Adds its choices to the mode and difficulty that the dialog has filled in.
    virtual void fillIn(Setup& setup) const = 0;
    /// Why the game cannot start like this; empty if it can.
    virtual QString problem() const { return {}; }
    virtual void setMode(const std::string& /*mode*/) {}
    virtual void setDifficulty(Difficulty /*difficulty*/) {}
};

/// The half of a game's description that the launcher builds its pages from.
class GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::GameModule)

public:
    virtual ~GameModule() = default;

    const GameRules& rules() const { return rules_; }

    virtual QString name() const = 0;
    virtual QString pitch() const = 0;
    virtual QColor accent() const = 0;

    /// The illustrated rules. The dialog adds a table of the keys.
    virtual QList<HelpSection> help(const KeyMap& keys) const = 0;
    /// The game's own actions, with ids that start with the game's.
    virtual QList<KeyGroup> keyGroups() const { return {}; }

    virtual Choice describeMode(std::string_view mode) const = 0;
    /// The mode whose tile stands for this one, where the game's own chooser adds an option.
    virtual std::string baseMode(const std::string& mode) const { return mode; }
    virtual bool hasDifficulty(std::string_view /*mode*/) const { return true; }
    virtual QString difficultyHeading() const { return tr("Difficulty"); }
    virtual QString difficultyName(Difficulty difficulty) const;
    virtual QString explainDifficulty(Difficulty difficulty) const = 0;
    virtual QString boardName(const Category& /*category*/) const { return {}; }
    /// Such as "Walls · Medium · 20 × 20".
    virtual QString categoryName(const Category& category) const;
    /// In a game for two.
    virtual QList<QColor> seatColours() const { return {}; }

    /// The line under the pitch on the game's card.
    virtual QString progress(const AppServices& services) const;
    /// What Result::score and Result::effort are called in this game, and how effort reads.
    virtual QString scoreName() const { return tr("Score"); }
    virtual QString effortName() const { return tr("Time"); }
    virtual QString effortText(const Category& category, int effort) const = 0;

    /// What is played when nothing has been chosen.
    Category defaultCategory() const;
    /// What the set-up dialog offers a newcomer.
    virtual Category firstOffer() const { return defaultCategory(); }
    /// A set-up as near to `wanted` as can be played: an empty or unknown board is replaced.
    virtual Setup setupFor(const Setup& wanted, const AppServices& services) const;
    /// The level to go on to after winning this one.
    virtual std::optional<Setup> nextLevel(const Setup& /*won*/,
                                           const AppServices& /*lobby*/) const {
        return std::nullopt;
    }

    /// Null for a game with nothing more to choose.
    virtual std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                                      const AppServices& services) const;
    /// Throws InvalidData if the set-up cannot be played.
    /// Without a lobby the view is only for watching, and has no way to start a bot.
    virtual std::unique_ptr<GameView> makeView(const Setup& setup,
                                               const AppServices* services) const = 0;
    virtual std::unique_ptr<Preview> makePreview() const = 0;
    virtual QList<PageEntry> pages() const { return {}; }

    /// Lets the game show a page of its own instead of the set-up dialog. Returns whether it has.
    virtual bool showSetupPage(const Setup& /*lastChoice*/, const AppServices& /*lobby*/) const {
        return false;
    }
    /// Such as "*.sok", for a game that opens files other than replays.
    virtual QStringList filePatterns() const { return {}; }
    /// Both are called only for a game with file patterns, and throw InvalidData.
    virtual void openPath(const QString& /*fileOrFolder*/, const AppServices& /*lobby*/) const {}
    virtual void openText(const QString& /*pasted*/, const AppServices& /*lobby*/) const {}

protected:
    explicit GameModule(GameRules rules) : rules_(std::move(rules)) {}

    /// Such as "2:05".
    static QString timeText(std::chrono::seconds time);

private:
    GameRules rules_;
};

using GameModules = std::vector<std::unique_ptr<GameModule>>;

} // namespace quartet
