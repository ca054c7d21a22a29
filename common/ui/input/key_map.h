#pragma once

#include "common/ui/graphics/overlays.h"
#include "common/ui/input/key_actions.h"

#include <QAction>
#include <QPointer>

#include <set>

class QKeyEvent;
class QSettings;

namespace quartet {

/// The keys of every action, as the player has bound them. An id that was never declared has none.
class KeyMap : public QObject {
    Q_OBJECT

public:
    /// By the id of the action.
    using PadButtons = QHash<QString, media::PadButton>;

    /// It starts with playKeyGroups(). Without settings, changes are not kept.
    explicit KeyMap(QSettings* settings = nullptr, QObject* parent = nullptr);

    void declare(const QList<KeyGroup>& groups);

    QList<BoundKey> keysOf(const QString& id) const;
    void setKeys(const QString& id, const QList<BoundKey>& keys);
    bool isDefault(const QString& id) const;
    void reset(const QString& id);
    void resetAll();
    /// The other actions that answer to `key` where this one does. Steering wins such a conflict,
    /// and after it whichever was declared first.
    QStringList rivals(const QString& id, const BoundKey& key) const;

    /// Keeps the action's shortcuts those of `id`, and of `secondId` too if there is one.
    void bind(QAction& action, const QString& id, const QString& secondId = {});
    /// Does what the action's key would do now, even if it has none. Returns whether it could.
    bool trigger(const QString& id) const;
    /// For a widget that reads its keys itself.
    bool matches(const QString& id, const QKeyEvent& event) const;
    /// Whatever modifiers are held with it, in a mode that has at most so many seats.
    std::optional<SteeringKey> steeringKeyOf(const QKeyEvent& event, int seats = 1) const;

    /// The action's first key or, while a pad is in use, its button. A dash if it has neither.
    QString label(const QString& id) const;
    KeyHint hint(const QString& id, const QString& meaning) const;
    /// One player's directions, in the order up, left, down, right, as in "WASD"; or the D-pad.
    KeyHint steeringHint(KeySet set, const QString& meaning) const;
    /// The same keys, even while a pad is in use.
    QStringList capsOf(KeySet set) const;
    KeyHint actionHint(KeySet set, const QString& meaning) const;
    /// The directions of both sets, for a player who may use either.
    QList<KeyHint> steeringHint(const QString& meaning) const;

    /// Hints follow what was used last. Without a set, everybody is back at the keyboard.
    void usePad(KeySet set);
    void useKeyboard(std::optional<KeySet> set = std::nullopt);
    bool isPadInUse() const { return !padSets_.empty(); }
    /// What the pad's buttons do just now. A bound QAction gets its button as its data.
    void setPadButtons(const PadButtons& buttons);

    /// Asks what the layout prints on the keys that are bound by position, on systems that say.
    void readLayout();
    /// On the others, a key's label is learnt when it is pressed.
    void learnLabel(const QKeyEvent& event);

signals:
    void changed();

private:
    struct Entry {
        QString id;
        QString scope;
        QList<BoundKey> declared;
        /// The declared keys, fitted to the layout.
        QList<BoundKey> defaults;
        QList<BoundKey> keys;
    };
    struct Binding {
        QPointer<QAction> action;
        QStringList ids;
    };

    qsizetype indexOf(const QString& id) const;
    QList<QKeySequence> shortcutsOf(const QStringList& ids) const;
    QString keyLabel(const QString& id) const;
    std::optional<media::PadButton> padButtonOf(const QString& id) const;
    void apply(const Binding& binding) const;
    bool relabel(quint32 position, const QString& text);
    void keepClearOfSteering();
    void publish();

    QSettings* settings_;
    QList<Entry> entries_;
    QList<Binding> bindings_;
    std::set<KeySet> padSets_;
    PadButtons padButtons_;
};

} // namespace quartet
