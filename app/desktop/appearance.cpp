#include "app/desktop/appearance.h"

#include "common/ui/style.h"
#include "common/ui/theme.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QStyleHints>
#include <QToolTip>

namespace quartet {
namespace {

Theme desktopTheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark ? Theme::dark() : Theme::light();
    }
#endif
    // A palette with nothing set lets the desktop's own show through again.
    QApplication::setPalette(QPalette());
    return Theme::of(QApplication::palette());
}

} // namespace

Appearance::Appearance(ThemeChoice theme, Language language) : theme_(theme), language_(language) {
    QApplication::setStyle(new Style);
    setTheme(theme);
    setLanguage(language);
}

void Appearance::setTheme(ThemeChoice theme) {
    theme_ = theme;
    const Theme fixed = theme == ThemeChoice::Dark ? Theme::dark() : Theme::light();
    const QPalette palette = (theme == ThemeChoice::System ? desktopTheme() : fixed).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void Appearance::setLanguage(Language language) {
    language_ = language;
    const Language system = languageOf(QLocale::system());
    const Language spoken = language == Language::System ? system : language;
    const QLocale chosen(spoken == Language::Chinese ? QLocale::Chinese : QLocale::English);
    // Numbers and dates keep the user's own habits, unless those belong to another language.
    QLocale::setDefault(spoken == system ? QLocale::system() : chosen);

    QCoreApplication::removeTranslator(&ownTexts_);
    QCoreApplication::removeTranslator(&qtTexts_);
    if (ownTexts_.load(chosen, "quartet", "_", ":/translations")) {
        QCoreApplication::installTranslator(&ownTexts_);
        if (qtTexts_.load(chosen, "qtbase", "_",
                          QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(&qtTexts_);
        }
    }
}

Language Appearance::languageOf(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese) {
            return Language::Chinese;
        }
        if (language == QLocale::English) {
            break;
        }
    }
    return Language::English;
}

} // namespace quartet
