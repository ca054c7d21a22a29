#include "games/duel/rules/map_choice.h"

namespace quartet::duel {

MapChoice MapChoice::botzone() {
    return MapChoice("botzone");
}

MapChoice MapChoice::fixed(const Map& map) {
    return MapChoice(layoutOf(map));
}

MapChoice MapChoice::fromText(std::string_view text) {
    const MapChoice choice{std::string(text)};
    return choice.kind() == Kind::Fixed ? fixed(mapFromLayout(text)) : choice;
}

MapChoice::Kind MapChoice::kind() const {
    if (*this == MapChoice()) {
        return Kind::Usual;
    }
    return *this == botzone() ? Kind::Botzone : Kind::Fixed;
}

Map mapFor(const MapChoice& maps, RuleSet rules, std::uint64_t seed) {
    if (maps.kind() == MapChoice::Kind::Fixed) {
        return mapFromLayout(maps.toText());
    }
    return maps.kind() == MapChoice::Kind::Botzone ? botzoneMap(seed)
                                                   : randomMap(wallCount(rules), seed);
}

} // namespace quartet::duel
