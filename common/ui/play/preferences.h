#pragma once

#include "common/core/game_rules.h"
#include "common/ui/input/key_map.h"

#include <QSettings>

namespace quartet {

enum class ThemeChoice { System, Dark, Light };

/// The settings file. A value that is missing or makes no sense reads as the default.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int fullVolume = 100;

    explicit Preferences(const QString& file);

    /// For the games' own options.
    QSettings& settings() { return settings_; }

    KeyMap& keys() { return keys_; }

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    /// Such as "en" or "zh_CN". Any that Quartet does not speak means the system's.
    QString language() const;
    void setLanguage(const QString& language);

    /// From 0 to `fullVolume`. Muting leaves it as it is.
    int volume() const;
    void setVolume(int volume);
    bool isMuted() const;
    void setMuted(bool isMuted);

    bool reducesMotion() const;
    void setReducesMotion(bool reduces);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

    /// What the profile that is signed in played last.
    Setup lastChoice(const GameRules& game) const;
    void setLastChoice(const GameRules& game, const Setup& setup);

    /// The id of the profile that is signed in, or 0.
    qint64 profile() const { return profile_; }
    void setProfile(qint64 id);
    /// Gives a profile's last choices to another or, without one, forgets them.
    void passOnChoices(qint64 from, std::optional<qint64> to);

signals:
    void themeChanged();
    void languageChanged();
    /// The volume, or whether it is muted.
    void soundChanged();
    void motionChanged();

private:
    QString keyFor(const GameRules& game, const char* name) const;
    void claimSharedChoices();

    QSettings settings_;
    KeyMap keys_;
    /// Another window may sign in somebody else, so the file only says whom to start with.
    qint64 profile_;
};

} // namespace quartet
