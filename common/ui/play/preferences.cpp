#include "common/ui/play/preferences.h"

#include <algorithm>

namespace quartet {
namespace {

// In the order of the enumerators.
constexpr std::array themeIds{"system", "dark", "light"};
constexpr int usualVolume = 70;

QString keyFor(const Category& category, const char* name) {
    return QString::fromStdString(category.game) + '/' + name;
}

} // namespace

Preferences::Preferences(const QString& file)
    : settings_(file, QSettings::IniFormat), keys_(&settings_) {}

ThemeChoice Preferences::theme() const {
    const auto* found = std::ranges::find(themeIds, settings_.value("theme").toString());
    return found == themeIds.end() ? ThemeChoice::System
                                   : static_cast<ThemeChoice>(found - themeIds.begin());
}

void Preferences::setTheme(ThemeChoice theme) {
    settings_.setValue("theme", themeIds.at(static_cast<std::size_t>(theme)));
    emit themeChanged();
}

QString Preferences::language() const {
    return settings_.value("language").toString();
}

void Preferences::setLanguage(const QString& language) {
    settings_.setValue("language", language);
    emit languageChanged();
}

int Preferences::volume() const {
    bool isNumber = false;
    const int volume = settings_.value("volume").toInt(&isNumber);
    return isNumber && volume >= 0 && volume <= fullVolume ? volume : usualVolume;
}

void Preferences::setVolume(int volume) {
    settings_.setValue("volume", std::clamp(volume, 0, fullVolume));
    emit soundChanged();
}

// Not toBool(), which takes any nonsense for true.
bool Preferences::isMuted() const {
    return settings_.value("muted").toString() == "true";
}

void Preferences::setMuted(bool isMuted) {
    settings_.setValue("muted", isMuted);
    emit soundChanged();
}

bool Preferences::reducesMotion() const {
    return settings_.value("reducedMotion").toString() == "true";
}

void Preferences::setReducesMotion(bool reduces) {
    settings_.setValue("reducedMotion", reduces);
    emit motionChanged();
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
        setup.participants.push_back(
            {kindFromId(seat.section(':', 0, 0).toStdString()).value_or(Participant::Kind::Guest),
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
    for (const Participant& participant : setup.participants) {
        seats << QString::fromUtf8(kindId(participant.kind)) + ':' +
                     QString::number(participant.id) + ':' +
                     QString::fromStdString(participant.name);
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
