#pragma once

#include "common/core/setup.h"

#include <QSettings>

namespace quartet {

enum class ThemeChoice { System, Dark, Light };
enum class Language { System, English, Chinese };

/// From the name in the settings file and after --lang.
std::optional<Language> languageFromId(const QString& id);

/// The settings file. A value that is missing or makes no sense reads as the default.
class Preferences {
public:
    explicit Preferences(const QString& file);

    /// For the games' own options.
    QSettings& settings() { return settings_; }

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    Language language() const;
    void setLanguage(Language language);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

    /// What was last played in the game that `fallback` names.
    Setup lastChoice(const Category& fallback) const;
    void setLastChoice(const Setup& setup);

    /// The id of the profile that is signed in, or 0.
    qint64 profile() const;
    void setProfile(qint64 id);

private:
    QSettings settings_;
};

} // namespace quartet
