#include "common/ui/input/stored_keys.h"

#include <QRegularExpression>
#include <QSettings>

namespace quartet::storedKeys {
namespace {

constexpr const char* group = "keys";
/// For an action whose keys have all been taken away.
constexpr const char* noKeys = "none";

QString settingFor(const QString& id) {
    return QString(group) + '/' + id;
}

/// "Ctrl+N", or "25:W" for the key at position 25.
QString toText(const BoundKey& key) {
    return (key.position ? QString("%1:").arg(*key.position) : QString()) +
           QKeySequence(key.combination).toString();
}

std::optional<BoundKey> fromText(const QString& text) {
    const auto parts = QRegularExpression("^(?:(\\d{1,5}):)?(.+)$").match(text);
    // Qt writes the Shift key's name, but reads it only as a modifier's.
    const QKeySequence sequence = parts.captured(2) == "Shift"
                                      ? QKeySequence(Qt::Key_Shift)
                                      : QKeySequence::fromString(parts.captured(2));
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown) {
        return std::nullopt;
    }
    const QString position = parts.captured(1);
    return BoundKey(sequence[0],
                    position.isEmpty() ? std::nullopt : std::optional(position.toUInt()));
}

} // namespace

std::optional<QList<BoundKey>> load(const QSettings& settings, const QString& id) {
    const QStringList texts = settings.value(settingFor(id)).toStringList();
    QList<BoundKey> keys;
    if (texts == QStringList{noKeys}) {
        return keys;
    }
    for (const QString& text : texts) {
        const auto key = fromText(text);
        if (!key) {
            return std::nullopt;
        }
        keys << *key;
    }
    return keys.isEmpty() ? std::nullopt : std::optional(keys);
}

void save(QSettings& settings, const QString& id, const QList<BoundKey>& keys) {
    QStringList texts;
    std::ranges::transform(keys, std::back_inserter(texts), toText);
    settings.setValue(settingFor(id), texts.isEmpty() ? QStringList{noKeys} : texts);
}

void remove(QSettings& settings, const QString& id) {
    settings.remove(settingFor(id));
}

void removeAll(QSettings& settings) {
    settings.remove(group);
}

} // namespace quartet::storedKeys
