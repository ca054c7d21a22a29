#pragma once

#include <QHash>
#include <QKeyEvent>

#include <array>
#include <optional>

/// What differs between systems about keys and where they lie.
namespace quartet::nativeKeys {

/// Where the key lies, whatever the layout. Empty for an event that no keyboard sent.
std::optional<quint32> positionOf(const QKeyEvent& event);

/// The positions of W, D, S and A on a US keyboard: the order of Direction.
std::array<quint32, 4> steeringPositions();

/// The letter or sign that a US keyboard has on the key, in its three rows of letters.
std::optional<Qt::Key> usKeyOf(const QKeyEvent& event);

/// What the current layout prints on its keys. Empty on systems that do not say.
QHash<quint32, QString> labelsByPosition();

/// Such as "Ctrl+N", as this system writes it.
QString nameOf(QKeyCombination keys);

} // namespace quartet::nativeKeys
