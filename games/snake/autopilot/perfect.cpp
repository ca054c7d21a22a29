#include "games/snake/autopilot/perfect.h"

#include "games/snake/autopilot/flood.h"
#include "games/snake/autopilot/tour.h"

namespace quartet::snake {

Plan Perfect::plan(const Field& field, const Position& position) {
    if (!lanes_ || !field.isOf(board_)) {
        board_ = field.board();
        lanes_.emplace(field);
    }
    const Lanes& lanes = *lanes_;
    Timetable vacancy = vacancies(field, position);
    if (position.foods.size() == 1 && position.rocks.empty() && lanes.carry(position.body)) {
        const Square apple = position.foods.front();
        if (const auto twin = lanes.twinOf(apple);
            twin && vacancy[*twin] > 0 && position.body.size() + 1 < field.area()) {
            vacancy[apple] = vacancy[*twin] + 1;
        }
        const Flood flood(lanes.exits(), position.head(), vacancy);
        return {flood.reaches(apple) ? flood.routeTo(apple) : tourToApple(lanes, position, vacancy),
                true};
    }
    Path best;
    std::size_t bestMerit = 0;
    for (const Square next : field.neighbours()[position.head()]) {
        const Position later = position.after({&next, 1});
        const std::size_t merit =
            Flood(field.neighbours(), next, vacancies(field, later)).reached().size() * 2 +
            (lanes.exits()[position.head()].contains(next) ? 1 : 0);
        if (vacancy[next] <= 1 && merit > bestMerit) {
            best = {next};
            bestMerit = merit;
        }
    }
    return {best};
}

} // namespace quartet::snake
