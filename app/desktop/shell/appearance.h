#pragma once

#include "common/ui/play/preferences.h"

#include <QLocale>
#include <QTranslator>

namespace quartet {

/// Gives the whole application its style, theme and language.
class Appearance {
public:
    static constexpr const char* systemLanguage = "system";

    Appearance(ThemeChoice theme, const QString& language);

    ThemeChoice theme() const { return theme_; }
    void setTheme(ThemeChoice theme);

    /// One of languages(), or `systemLanguage`.
    QString language() const { return language_; }
    void setLanguage(const QString& language);

    /// One such as "en" or "zh_CN" for each translation that was built in.
    static QStringList languages();
    /// A language goes by its own name, so that it can be found from any other.
    static QString nameOf(const QString& language);
    /// The first of the locale's languages that Quartet speaks, or English.
    static QString languageOf(const QLocale& locale);

private:
    ThemeChoice theme_;
    QString language_;
    QTranslator ownTexts_;
    QTranslator qtTexts_;
};

} // namespace quartet
