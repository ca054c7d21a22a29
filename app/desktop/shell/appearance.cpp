#include "app/desktop/shell/appearance.h"

#include "common/ui/theme/style.h"
#include "common/ui/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QStyleHints>
#include <QToolTip>

namespace quartet {
namespace {

constexpr const char* catalogues = ":/translations";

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

Appearance::Appearance(ThemeChoice theme, const QString& language) : theme_(theme) {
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

void Appearance::setLanguage(const QString& language) {
    language_ = languages().contains(language) ? language : systemLanguage;
    const QString system = languageOf(QLocale::system());
    const QString spoken = language_ == systemLanguage ? system : language_;
    // Numbers and dates keep the user's own habits, unless those belong to another language.
    QLocale::setDefault(spoken == system ? QLocale::system() : QLocale(spoken));

    QCoreApplication::removeTranslator(&ownTexts_);
    QCoreApplication::removeTranslator(&qtTexts_);
    if (ownTexts_.load("quartet_" + spoken, catalogues)) {
        QCoreApplication::installTranslator(&ownTexts_);
        if (qtTexts_.load("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(&qtTexts_);
        }
    }
}

QStringList Appearance::languages() {
    QStringList ids;
    for (const QFileInfo& file : QDir(catalogues).entryInfoList({"quartet_*.qm"})) {
        ids << file.baseName().section('_', 1);
    }
    return ids;
}

QString Appearance::nameOf(const QString& language) {
    return language == "en" ? "English" : QLocale(language).nativeLanguageName();
}

QString Appearance::languageOf(const QLocale& locale) {
    const QStringList spoken = languages();
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        if (spoken.contains(wanted.name())) {
            return wanted.name();
        }
        for (const QString& language : spoken) {
            if (QLocale(language).language() == wanted.language()) {
                return language;
            }
        }
    }
    return "en";
}

} // namespace quartet
