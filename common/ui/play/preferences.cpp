#include "common/ui/play/preferences.h"

#include <algorithm>

namespace quartet {
namespace {

// In the order of the enumerators.
constexpr std::array themeIds{"system", "dark", "light"};
constexpr int usualVolume = 70;

QString groupOf(qint64 profile) {
    return QString("profile-%1/").arg(profile);
}

} // namespace

Preferences::Preferences(const QString& file)
    : settings_(file, QSettings::IniFormat), keys_(&settings_),
      profile_(settings_.value("profile").toLongLong()) {
    claimSharedChoices();
}

/// Version 1 kept one last choice for everybody. It goes to whoever was signed in.
void Preferences::claimSharedChoices() {
    for (const QString& game : settings_.childGroups()) {
        for (const char* name : {"mode", "difficulty", "board", "source", "seats"}) {
            if (const QString key = game + '/' + name; settings_.contains(key)) {
                settings_.setValue(groupOf(profile_) + key, settings_.value(key));
                settings_.remove(key);
            }
        }
    }
}

QString Preferences::keyFor(const GameRules& game, const char* name) const {
    return groupOf(profile_) + QString::fromStdString(game.id) + '/' + name;
}

ThemeChoice Preferences::theme() const {
    const auto index =
        std::ranges::find(themeIds, settings_.value("theme").toString()) - themeIds.begin();
    return index < std::ssize(themeIds) ? static_cast<ThemeChoice>(index) : ThemeChoice::System;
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

void Preferences::setProfile(qint64 id) {
    profile_ = id;
    settings_.setValue("profile", id);
}

void Preferences::passOnChoices(qint64 from, std::optional<qint64> to) {
    const QString group = groupOf(from);
    for (const QString& key : settings_.allKeys()) {
        if (key.startsWith(group)) {
            if (to) {
                settings_.setValue(groupOf(*to) + key.mid(group.size()), settings_.value(key));
            }
            settings_.remove(key);
        }
    }
}

} // namespace quartet
