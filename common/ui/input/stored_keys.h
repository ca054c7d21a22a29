#pragma once

#include "common/ui/input/key_actions.h"

class QSettings;

/// How the settings file holds the keys that the player has given to actions, by their ids.
namespace quartet::storedKeys {

/// Nothing if the action has no entry, or if any part of it makes no sense. An empty list if all
/// its keys have been taken away.
std::optional<QList<BoundKey>> load(const QSettings& settings, const QString& id);

void save(QSettings& settings, const QString& id, const QList<BoundKey>& keys);

void remove(QSettings& settings, const QString& id);

void removeAll(QSettings& settings);

} // namespace quartet::storedKeys
