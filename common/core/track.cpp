#include "common/core/track.h"

#include "common/core/parse_number.h"

#include <algorithm>

namespace quartet {
namespace {

constexpr std::size_t longestAction = 64;
/// "uuu" is easier to read than "3u".
constexpr int mostSpelledOut = 3;

/// How many characters at the start of the text make an action that needs no brackets.
std::size_t bareLength(std::string_view text) {
    const char first = text.empty() ? ' ' : text.front();
    if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z')) {
        return text.substr(1).starts_with('+') ? 2 : 1;
    }
    return first == '-' ? 1 : 0;
}

void write(const Track::Run& run, std::string& text) {
    const bool isBare = bareLength(run.action) == run.action.size();
    const bool isCounted = run.steps > (isBare ? mostSpelledOut : 1);
    if (isCounted) {
        text += std::to_string(run.steps);
    }
    for (int copies = isCounted ? 1 : run.steps; copies > 0; --copies) {
        text += isBare ? run.action : '[' + run.action + ']';
    }
}

struct WrittenRun {
    std::string_view action;
    std::int64_t steps = 0;
    /// In characters.
    std::size_t length = 0;
};

/// The run that the text starts with.
WrittenRun readRun(std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::string_view rest = text.substr(digits, longestAction + 2);
    WrittenRun run{rest.substr(0, bareLength(rest)),
                   digits == 0 ? 1 : parseNumber<std::int64_t>(text.substr(0, digits)).value_or(0),
                   digits + bareLength(rest)};
    if (const std::size_t end = rest.find_first_of("[]", 1);
        rest.starts_with('[') && end != std::string_view::npos && rest[end] == ']') {
        run.action = rest.substr(1, end - 1);
        run.length = digits + end + 1;
    }
    if (run.action.empty() || run.steps < 1) {
        throw InvalidData(Phrase("Replay", "the actions cannot be read from '%1' on"),
                          text.substr(0, 20));
    }
    return run;
}

} // namespace

std::optional<Action> Track::Reader::next() {
    if (run_.steps == 0) {
        if (position_ == text_.size()) {
            return std::nullopt;
        }
        const WrittenRun written = readRun(std::string_view(text_).substr(position_));
        position_ += written.length;
        run_ = {Action(written.action), static_cast<int>(written.steps)};
    }
    --run_.steps;
    return run_.action;
}

Track Track::fromText(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    Track track;
    for (std::size_t position = text.find_first_not_of(space); position < text.size();
         position = text.find_first_not_of(space, position)) {
        const WrittenRun run = readRun(text.substr(position));
        track.append(Action(run.action), run.steps);
        position += run.length;
    }
    return track;
}

void Track::append(const Action& action, std::int64_t steps) {
    if (steps > maxSteps - steps_) {
        throw InvalidData(Phrase("Replay", "the game is longer than the limit of %1 steps"),
                          maxSteps);
    }
    if (action != last_.action) {
        write(last_, settled_);
        last_ = {action, 0};
    }
    last_.steps += static_cast<int>(steps);
    steps_ += static_cast<int>(steps);
}

std::string Track::toText() const {
    std::string text = settled_;
    write(last_, text);
    return text;
}

} // namespace quartet
