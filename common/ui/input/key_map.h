#pragma once

#include "common/ui/graphics/overlays.h"
#include "common/ui/input/key_actions.h"

#include <QAction>
#include <QPointer>

class QKeyEvent;
class QSettings;

namespace quartet {

/// The keys of every action, as the player has bound them. An id that was never declared has none.
class KeyMap : public QObject {
    Q_OBJECT

public:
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
    /// Whatever modifiers are held with it.
    std::optional<SteeringKey> steeringKeyOf(const QKeyEvent& event) const;

    /// The action's first key, or a dash.
    QString label(const QString& id) const;
    /// In the order up, left, down, right, as in "WASD".
    QStringList steeringLabels(KeySet set) const;
    KeyHint hint(const QString& id, const QString& meaning) const { return {{label(id)}, meaning}; }
    /// The directions of both sets, followed by `meaning`.
    QList<KeyHint> steeringHint(const QString& meaning) const;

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
        QList<BoundKey> defaults;
        QList<BoundKey> keys;
    };
    struct Binding {
        QPointer<QAction> action;
        QStringList ids;
    };

    qsizetype indexOf(const QString& id) const;
    QList<QKeySequence> shortcutsOf(const QStringList& ids) const;
    bool relabel(quint32 position, const QString& text);
    void publish();

    QSettings* settings_;
    QList<Entry> entries_;
    QList<Binding> bindings_;
};

} // namespace quartet
