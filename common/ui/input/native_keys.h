#pragma once

#include <QHash>
#include <QKeyEvent>

#include <optional>

/// What differs between systems about keys and where they lie.
namespace quartet::nativeKeys {

/// Where the key lies, whatever the layout. Empty for an event that no keyboard sent.
std::optional<quint32> positionOf(const QKeyEvent& event);

/// Where a US keyboard has this letter.
quint32 usPositionOf(Qt::Key key);

/// The letter or sign that a US keyboard has on the key, in its three rows of letters.
std::optional<Qt::Key> usKeyOf(const QKeyEvent& event);

/// What the current layout prints on its keys. Empty on systems that do not say.
QHash<quint32, QString> labelsByPosition();

/// Such as "Ctrl+N", as this system writes it.
QString nameOf(QKeyCombination keys);

} // namespace quartet::nativeKeys
