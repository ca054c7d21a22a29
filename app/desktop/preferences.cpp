#include "app/desktop/preferences.h"

#include <algorithm>

namespace quartet {
namespace {

using Ids = std::array<const char*, 3>;

// In the order of the enumerators.
constexpr Ids themeIds{"system", "dark", "light"};
constexpr Ids languageIds{"system", "en", "zh_CN"};

template <typename Enum>
std::optional<Enum> fromId(const Ids& ids, const QString& id) {
    const auto index = std::ranges::find(ids, id) - ids.begin();
    return index < std::ssize(ids) ? std::optional(static_cast<Enum>(index)) : std::nullopt;
}

QString keyFor(const Category& category, const char* name) {
    return QString::fromStdString(category.game) + '/' + name;
}

} // namespace

std::optional<Language> languageFromId(const QString& id) {
    return fromId<Language>(languageIds, id);
}

Preferences::Preferences(const QString& file) : settings_(file, QSettings::IniFormat) {}

ThemeChoice Preferences::theme() const {
    return fromId<ThemeChoice>(themeIds, settings_.value("theme").toString())
        .value_or(ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme) {
    settings_.setValue("theme", themeIds.at(static_cast<std::size_t>(theme)));
}

Language Preferences::language() const {
    return languageFromId(settings_.value("language").toString()).value_or(Language::System);
}

void Preferences::setLanguage(Language language) {
    settings_.setValue("language", languageIds.at(static_cast<std::size_t>(language)));
}

QByteArray Preferences::windowGeometry() const {
    return settings_.value("geometry").toByteArray();
}

void Preferences::setWindowGeometry(const QByteArray& geometry) {
    settings_.setValue("geometry", geometry);
}

Setup Preferences::lastChoice(const Category& fallback) const {
    const auto read = [&](const char* name, const std::string& otherwise) {
        return settings_.value(keyFor(fallback, name), QString::fromStdString(otherwise))
            .toString()
            .toStdString();
    };
    Setup setup{{fallback.game, read("mode", fallback.mode),
                 difficultyFromId(read("difficulty", {})).value_or(fallback.difficulty),
                 read("board", fallback.board)}};
    setup.source = read("source", {});
    for (const QString& seat : settings_.value(keyFor(fallback, "seats")).toStringList()) {
        setup.contenders.push_back(
            {kindFromId(seat.section(':', 0, 0).toStdString()).value_or(Contender::Kind::Guest),
             seat.section(':', 2).toStdString(), seat.section(':', 1, 1).toLongLong()});
    }
    return setup;
}

void Preferences::setLastChoice(const Setup& setup) {
    const Category& category = setup.category;
    settings_.setValue(keyFor(category, "mode"), QString::fromStdString(category.mode));
    settings_.setValue(keyFor(category, "difficulty"),
                       QString::fromUtf8(difficultyId(category.difficulty)));
    settings_.setValue(keyFor(category, "board"), QString::fromStdString(category.board));
    if (setup.source.empty()) {
        settings_.remove(keyFor(category, "source"));
    } else {
        settings_.setValue(keyFor(category, "source"), QString::fromStdString(setup.source));
    }
    QStringList seats;
    for (const Contender& contender : setup.contenders) {
        seats << QString::fromUtf8(kindId(contender.kind)) + ':' + QString::number(contender.id) +
                     ':' + QString::fromStdString(contender.name);
    }
    if (!seats.isEmpty()) {
        settings_.setValue(keyFor(category, "seats"), seats);
    }
}

qint64 Preferences::profile() const {
    return settings_.value("profile").toLongLong();
}

void Preferences::setProfile(qint64 id) {
    settings_.setValue("profile", id);
}

} // namespace quartet
