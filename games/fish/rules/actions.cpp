#include "games/fish/rules/actions.h"

#include "common/core/parse_number.h"

namespace quartet::fish {
namespace {

constexpr std::string_view dashWord = " dash";
constexpr std::string_view finishWord = " finish";
constexpr std::string_view retryAction = "retake";

struct KeyWay {
    std::string_view word;
    Point way;
};

constexpr std::array<KeyWay, 9> keyWays{{{"-", {0, 0}},
                                         {"u", {0, -1}},
                                         {"ur", {1, -1}},
                                         {"r", {1, 0}},
                                         {"dr", {1, 1}},
                                         {"d", {0, 1}},
                                         {"dl", {-1, 1}},
                                         {"l", {-1, 0}},
                                         {"ul", {-1, -1}}}};

bool takeSuffix(std::string_view& text, std::string_view suffix) {
    const bool isThere = text.ends_with(suffix);
    text.remove_suffix(isThere ? suffix.size() : 0);
    return isThere;
}

} // namespace

Action actionFor(const Control& control) {
    if (control.retries) {
        return Action(retryAction);
    }
    Action action;
    if (control.pointer) {
        const Point place = insideWorld(*control.pointer, journeyWidth);
        action = std::to_string(std::lround(place.x)) + ',' + std::to_string(std::lround(place.y));
    } else {
        action = std::ranges::find(keyWays, control.keys, &KeyWay::way)->word;
    }
    return action.append(control.dashes ? dashWord : "").append(control.finishes ? finishWord : "");
}

Control controlOf(const Action& action) {
    if (action == retryAction) {
        return {.retries = true};
    }
    std::string_view text = action;
    Control control;
    control.finishes = takeSuffix(text, finishWord);
    control.dashes = takeSuffix(text, dashWord);
    for (const KeyWay& keys : keyWays) {
        if (keys.word == text) {
            control.keys = keys.way;
            return control;
        }
    }
    const std::size_t comma = text.find(',');
    const auto x = parseNumber<int>(text.substr(0, comma));
    const auto y = parseNumber<int>(text.substr(comma + 1));
    const Point place{static_cast<double>(x.value_or(-1)), static_cast<double>(y.value_or(-1))};
    if (comma == std::string_view::npos || place != insideWorld(place, journeyWidth)) {
        rejectAction(action);
    }
    control.pointer = place;
    return control;
}

} // namespace quartet::fish
