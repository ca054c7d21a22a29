#pragma once

#include "app/desktop/preferences.h"

#include <QLocale>
#include <QTranslator>

namespace quartet {

/// Gives the whole application its style, theme and language.
class Appearance {
public:
    Appearance(ThemeChoice theme, Language language);

    ThemeChoice theme() const { return theme_; }
    void setTheme(ThemeChoice theme);

    Language language() const { return language_; }
    void setLanguage(Language language);

    /// The first of the locale's languages that Quartet speaks, or English.
    static Language languageOf(const QLocale& locale);

private:
    ThemeChoice theme_;
    Language language_;
    QTranslator ownTexts_;
    QTranslator qtTexts_;
};

} // namespace quartet
