#pragma once

#include "common/core/session.h"
#include "common/ui/graphics/overlays.h"
#include "common/ui/input/key_actions.h"
#include "common/ui/play/game_parts.h"
#include "common/ui/theme/theme.h"
#include "common/ui/widgets/tile_group.h"

#include <QCoreApplication>

namespace quartet {

class GameView;
class KeyMap;
struct Score;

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
    /// It is 3 by 2.
    PaintPicture paint{};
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
    /// May show a page for the choices that are left, such as a map of levels, which then starts
    /// the game. Returns whether it has.
    virtual bool showNextPage(const Setup& /*choice*/) const { return false; }
    virtual void setMode(const std::string& /*mode*/) {}
    virtual void setDifficulty(Difficulty /*difficulty*/) {}
};

/// What a game and its figures are called, in the player's language.
struct GameTerms {
    Q_DECLARE_TR_FUNCTIONS(quartet::GameTerms)

public:
    QString name;
    /// One line, for its card.
    QString pitch;
    QString difficulty = tr("Difficulty");
    std::array<QString, 3> difficultyNames{tr("Easy"), tr("Medium"), tr("Hard")};
    std::array<QString, 3> difficultyNotes{};
    /// For Result::score and Result::effort.
    QString score = tr("Score");
    QString effort = tr("Time");
    /// Marks a game in which the computer played for the player.
    QString assisted = tr("With help");
    /// What tells seats apart whose players have the same name.
    QStringList seatNames{};
};

/// The half of a game's description that the launcher builds its pages from.
/// What only some games have is in game_parts.h.
class GameModule {
    Q_DECLARE_TR_FUNCTIONS(quartet::GameModule)

public:
    virtual ~GameModule() = default;

    const GameRules& rules() const { return rules_; }
    QColor accent() const { return accent_; }
    /// The game's accent, unless the seats have colours of their own.
    QColor seatColour(int seat) const { return seatColours_.value(seat, accent_); }

    /// Null if the game does not have that part.
    template <typename Part>
    const Part* part() const {
        return dynamic_cast<const Part*>(this);
    }

    virtual GameTerms terms() const = 0;
    virtual Choice describeMode(std::string_view mode) const = 0;
    /// Such as "Walls · Medium · 20 × 20".
    virtual QString categoryName(const Category& category) const;
    virtual QString effortText(const Category& category, int effort) const;
    /// The line under the pitch on the game's card.
    virtual QString progress(const AppServices& services) const;
    /// The illustrated rules. The dialog adds a table of the keys.
    virtual QList<HelpSection> help(const KeyMap& keys) const = 0;
    /// The game's own actions, with ids that start with the game's.
    virtual QList<KeyGroup> keyGroups() const { return {}; }

    /// A set-up as near to `wanted` as can be played: an empty or unknown board is replaced.
    virtual Setup setupFor(const Setup& wanted, const AppServices& services) const;
    /// Null for a game with nothing more to choose.
    virtual std::unique_ptr<SetupChooser> makeChooser(const Setup& lastChoice,
                                                      const AppServices& services) const;
    /// The session outlives the view. Without services, the view is only for watching.
    virtual std::unique_ptr<GameView> makeView(const Session& session,
                                               const AppServices* services) const = 0;
    virtual std::unique_ptr<Preview> makePreview() const = 0;

    QString name() const { return terms().name; }
    QString difficultyName(Difficulty difficulty) const;
    QString nameOf(const Participant& participant) const;
    /// Such as "Score: 12", or "Time: 0:41" where the fastest win counts and it has not been
    /// missed.
    QString scoreText(const Category& category, const Result& result) const;
    /// A profile's own, or the guest's in the player's language.
    static QString personName(const Participant& person);
    /// Such as "2:05".
    static QString timeText(std::chrono::seconds time);

protected:
    GameModule(GameRules rules, QColor accent, QList<QColor> seatColours = {})
        : rules_(std::move(rules)), accent_(accent), seatColours_(std::move(seatColours)) {}

    /// The highest of those that count points.
    QString bestScoreText(const QList<Score>& bests) const;

private:
    GameRules rules_;
    QColor accent_;
    QList<QColor> seatColours_;
};

} // namespace quartet
