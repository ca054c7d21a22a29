#include "common/ui/play/preferences.h"

#include <algorithm>

namespace quartet {
namespace {

// In the order of the enumerators.
constexpr std::array themeIds{"system", "dark", "light"};
constexpr int usualVolume = 70;

QString keyFor(const GameRules& game, const char* name) {
    return QString::fromStdString(game.id) + '/' + name;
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

Setup Preferences::lastChoice(const GameRules& game) const {
    const auto read = [&](const char* name) {
        return settings_.value(keyFor(game, name)).toString().toStdString();
    };
    const Category first = game.categoryNamed(game.firstOffer).value_or(game.defaultCategory());
    Setup setup{game.categoryNamed(read("mode")).value_or(first)};
    setup.category.difficulty = difficultyFromId(read("difficulty")).value_or(first.difficulty);
    setup.category.board = read("board");
    setup.source = read("source");
    for (const QString& seat : settings_.value(keyFor(game, "seats")).toStringList()) {
        setup.participants.push_back(
            {kindFromId(seat.section(':', 0, 0).toStdString()).value_or(Participant::Kind::Guest),
             seat.section(':', 2).toStdString(), seat.section(':', 1, 1).toLongLong()});
    }
    return setup;
}

void Preferences::setLastChoice(const GameRules& game, const Setup& setup) {
    const Category& category = setup.category;
    settings_.setValue(keyFor(game, "mode"), QString::fromStdString(game.fullModeName(category)));
    settings_.setValue(keyFor(game, "difficulty"),
                       QString::fromUtf8(difficultyId(category.difficulty)));
    settings_.setValue(keyFor(game, "board"), QString::fromStdString(category.board));
    if (setup.source.empty()) {
        settings_.remove(keyFor(game, "source"));
    } else {
        settings_.setValue(keyFor(game, "source"), QString::fromStdString(setup.source));
    }
    QStringList seats;
    for (const Participant& participant : setup.participants) {
        seats << QString::fromUtf8(kindId(participant.kind)) + ':' +
                     QString::number(participant.id) + ':' +
                     QString::fromStdString(participant.name);
    }
    if (!seats.isEmpty()) {
        settings_.setValue(keyFor(game, "seats"), seats);
    }
}

qint64 Preferences::profile() const {
    return settings_.value("profile").toLongLong();
}

void Preferences::setProfile(qint64 id) {
    settings_.setValue("profile", id);
}

} // namespace quartet
