#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace quartet {

/// Who takes a seat. Outside a database only the kind and the name mean anything: a replay never
/// says how to start a program.
struct Participant {
    /// A remote one plays on another computer, and is known only by the name that it gave.
    enum class Kind { Guest, Profile, BuiltInBot, OutsideBot, Remote };

    static constexpr int longestName = 32;

    Kind kind = Kind::Guest;
    /// Empty for a guest. A built-in bot's is an id that its game defines.
    std::string name{};
    /// Among those of its kind in the database, or 0 for one who is not stored there.
    std::int64_t id = 0;

    /// At this computer.
    bool isPerson() const { return kind == Kind::Guest || kind == Kind::Profile; }
    bool isBot() const { return kind == Kind::BuiltInBot || kind == Kind::OutsideBot; }
    /// Even if one of them has been renamed since.
    bool isSameAs(const Participant& other) const {
        return kind == other.kind && id == other.id && (id != 0 || name == other.name);
    }
    bool operator==(const Participant&) const = default;
};

/// The name in files.
constexpr std::string_view kindId(Participant::Kind kind) {
    constexpr std::array<std::string_view, 5> ids{"guest", "profile", "built-in", "bot", "remote"};
    return ids.at(static_cast<std::size_t>(kind));
}

constexpr std::optional<Participant::Kind> kindFromId(std::string_view id) {
    using enum Participant::Kind;
    for (const Participant::Kind kind : {Guest, Profile, BuiltInBot, OutsideBot, Remote}) {
        if (kindId(kind) == id) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace quartet
